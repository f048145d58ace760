package io.wordladder.engine.model;

/**
 * A word of a list.
 *
 * @param spelling the word as the list spells it
 */
public record ListedWord(String spelling, int rarity, boolean isHidden) {}
