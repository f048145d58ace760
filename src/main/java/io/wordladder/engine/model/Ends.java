package io.wordladder.engine.model;

/** The first and the last word of a ladder. */
public record Ends(String begin, String target) {}
