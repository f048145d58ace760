package io.wordladder.engine.model;

import java.util.List;

/**
 * Ladders that each end in a practice word. Those words are spelt as the teacher gave them, whatever accents the list has.
 *
 * @param unused the practice words to which no ladder leads
 */
public record Lesson(List<List<String>> ladders, List<String> unused) {}
