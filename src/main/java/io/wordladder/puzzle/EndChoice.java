package io.wordladder.puzzle;

import java.util.function.IntPredicate;

/**
 * Which words a series draws as ends, by their numbers.
 *
 * @param isGood the words that are drawn, unless the order has ends of its own or the length has no such word
 * @param isNeverAnEnd the words that are never drawn
 */
public record EndChoice(IntPredicate isGood, IntPredicate isNeverAnEnd) {}
