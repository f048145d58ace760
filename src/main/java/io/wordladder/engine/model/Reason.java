package io.wordladder.engine.model;

/** Why there is no ladder. */
public enum Reason {
    TARGET_NOT_IN_WORDS,
    NOT_CONNECTED
}
