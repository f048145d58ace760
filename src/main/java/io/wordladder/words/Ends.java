package io.wordladder.words;

/** The first and the last word of a ladder. */
public record Ends(String begin, String target) {}
