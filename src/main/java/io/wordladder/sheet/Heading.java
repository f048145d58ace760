package io.wordladder.sheet;

/** The text at the top of a sheet. Either may be blank, for the usual one. */
public record Heading(String title, String instruction) {}
