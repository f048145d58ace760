package io.wordladder.engine.model;

import java.util.List;

/**
 * What the textbook algorithms did on one question.
 *
 * @param levels every word at each distance from begin, up to the level of the target
 */
public record Explanation(List<AlgorithmRun> runs, List<List<String>> levels) {}
