package io.wordladder.dictionary.file;

/**
 * A trimmed line of a word file.
 *
 * @param number counted from 1
 */
public record Line(String file, int number, String text) {
    Item.Fault fault(String problem, String remedy) {
        return new Item.Fault(this, problem, remedy);
    }
}
