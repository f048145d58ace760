package io.wordladder.web;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** The seeds from which puzzles and lessons are drawn. */
public final class Seeds {
    private Seeds() {}

    /** Draws a seed if none is given. A form sends an empty one for one that was left out. */
    public static String orDrawn(String given) {
        return given.isEmpty()
                ? HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())
                : given;
    }
}
