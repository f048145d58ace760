package io.wordladder.dictionary.file;

/**
 * A trimmed line of a word file.
 *
 * @param number counted from 1
 */
record Line(String file, int number, String text) {
    WordFileException fault(String problem, String remedy) {
        return new WordFileException(file, number, problem, remedy);
    }
}
