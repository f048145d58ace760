package io.wordladder.engine.model;

import java.util.Map;

/** A way to get from one word to the next. No two moves join the same two words. */
public enum Move {
    CHANGE,
    ADD_REMOVE,
    ANAGRAM;

    /** The moves by the names that callers use. */
    public static final Map<String, Move> BY_LABEL =
            Map.of("change", CHANGE, "add-remove", ADD_REMOVE, "anagram", ANAGRAM);
}
