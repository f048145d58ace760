package io.wordladder.engine.model;

/**
 * How the words of one length hang together under the move `change`.
 *
 * @param length The letters in each word.
 * @param wordCount The words of that length.
 * @param edges The pairs of words that are one move apart.
 * @param components The sets of words that ladders connect, isolated words included.
 * @param largestComponent The words in the largest such set.
 * @param isolated The words that have no neighbour.
 */
public record LengthStatistics(
        int length, int wordCount, long edges, int components, int largestComponent, int isolated) {}
