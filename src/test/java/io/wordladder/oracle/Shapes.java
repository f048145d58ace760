package io.wordladder.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lists built to be hard, whose answers are known from their shape. */
public final class Shapes {

    private Shapes() {}

    /** Letters beyond the BMP, of which there are enough. */
    public static String letter(int index) {
        return Character.toString(0x20000 + index);
    }

    /** Each word is a neighbour of only the one before and the one after. */
    public static List<String> chain(int steps) {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> letter((i + 1) / 2) + letter(i / 2))
                .toList();
    }

    /** Words that are all neighbours of each other. */
    public static List<String> group(String prefix, int size) {
        return IntStream.range(0, size).mapToObj(i -> prefix + letter(i)).toList();
    }

    /** From first to last there are 2^count shortest ladders: each diamond has two second words of its three. */
    public static List<String> diamonds(int count) {
        List<String> words = new ArrayList<>(List.of(letter(0).repeat(3)));
        for (int i = 0; i < count; i++) {
            String from = letter(i);
            String to = letter(i + 1);
            words.addAll(List.of(from + to + from, to + from + from, to + to + from, to.repeat(3)));
        }
        return words;
    }
}
