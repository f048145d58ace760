package io.wordladder.service.question;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.puzzle.PuzzleDraw.PuzzleOrder;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.words.Ends;
import io.wordladder.words.Rules;
import java.util.List;

/** What a caller asks, checked and normalised. */
public record Question(Ends ends, WordSource list, Rules rules) {
    /** Which ladder is wanted: a shortest one, or the one with the fewest rare words. */
    public enum Preference {
        SHORT,
        COMMON
    }

    /** A question to which one ladder is the answer. */
    public record Single(Question question, Preference prefer) {}

    /** Many pairs of ends, under one list and one set of rules. */
    public record Batch(List<Ends> pairs, WordSource list, Rules rules, Preference prefer) {}

    /** A question, and the page of its shortest ladders that is wanted. */
    public record Page(Question question, long offset, int limit) {}

    /** A question, and a player's words so far. */
    public record Attempt(Question question, List<String> path, List<String> veto) {}

    /** A question about one listed word. */
    public record Lookup(Dictionary dictionary, String word, Rules rules) {}

    /** The words of one length, among which the two that are furthest apart are wanted. */
    public record Longest(Dictionary dictionary, int length, Rules rules) {}

    /** One puzzle from a dictionary. */
    public record Draw(Dictionary dictionary, PuzzleOrder order) {}

    /** A series of puzzles, and the page of it that is wanted. */
    public record SeriesPage(WordSource list, SeriesOrder order, List<String> veto, int offset, int limit) {}
}
