package io.wordladder.engine.model;

/**
 * One move along a shortest ladder.
 *
 * @param from The word nearer to `begin`.
 * @param to The word nearer to `target`.
 */
public record Edge(String from, String to) {}
