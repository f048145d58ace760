package io.wordladder.explain;

import java.util.List;

/**
 * What one algorithm found, and what that cost.
 *
 * @param path empty if there is no ladder, or if the run did not finish
 * @param wordsExpanded the times that a word's neighbours were listed
 */
public record Run(String algorithm, boolean finished, List<String> path, int wordsExpanded) {}
