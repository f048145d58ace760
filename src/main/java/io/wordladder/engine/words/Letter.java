package io.wordladder.engine.words;

/**
 * One letter of a word.
 *
 * @param text the letter without whatever its language ignores, such as {@code e} for {@code è} in French
 * @param from the index of the first char that writes it
 * @param to the index after the last. Two letters share their chars if a ligature or a syllable writes both.
 */
record Letter(String text, int from, int to) {}
