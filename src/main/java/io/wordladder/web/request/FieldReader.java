package io.wordladder.web.request;

import io.wordladder.guard.Budget;
import io.wordladder.guard.Quote;
import io.wordladder.http.input.FieldProblems;
import io.wordladder.service.Settings;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Ends;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import io.wordladder.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.validation.Errors;

/**
 * Checks and normalises the fields of one request. A faulty field is reported and given a stand-in value, so that
 * reading goes on. The caller must end with {@link FieldProblems#refuseIfAny}.
 */
final class FieldReader {
    private static final int LONGEST_LABEL = 10;
    private static final int BYTES_PER_STRING = 48;

    final FieldProblems problems;
    private final int wordLength;
    private final Budget budget;

    FieldReader(Errors validation, Settings.Limits limits, Budget budget) {
        problems = FieldProblems.afterValidation(validation);
        wordLength = limits.wordLength();
        this.budget = budget;
    }

    /** Text that is null has been reported before. */
    String word(String field, @Nullable String text) {
        String word = text == null ? "" : Words.normalize(text, wordLength);
        budget.spend(word.length());
        String flaw = word.isEmpty() ? "is blank" : Words.flaw(word, wordLength);
        if (flaw != null) {
            problems.add(field, flaw, "give another word");
        }
        return word;
    }

    /** Blank entries stay, as "". A list that is clean already is not copied, since it may be very long. */
    List<String> words(String field, @Nullable List<String> given) {
        List<String> words = given == null ? List.of() : given;
        boolean copied = false;
        for (int i = 0; i < words.size(); i++) {
            String text = words.get(i);
            String word = text == null ? "" : Words.normalize(text, wordLength);
            budget.spend(word.length());
            String flaw = Words.flaw(word, wordLength);
            if (flaw != null) {
                problems.add(field + "[" + i + "]", flaw, "correct or remove it");
            }
            if (!word.equals(text)) {
                budget.reserve(BYTES_PER_STRING + 2L * word.length() + (copied ? 0 : 4L * words.size()));
                words = copied ? words : new ArrayList<>(words);
                copied = true;
                words.set(i, word);
            }
        }
        return words;
    }

    /** The prefix is what stands before "begin" and "target" in the names of the two fields. */
    Ends ends(String prefix, @Nullable String begin, @Nullable String target, Set<Move> moves) {
        Ends ends = new Ends(word(prefix + "begin", begin), word(prefix + "target", target));
        int beginLength = Alphabet.CODE_POINTS.length(ends.begin());
        int targetLength = Alphabet.CODE_POINTS.length(ends.target());
        if (beginLength != targetLength
                && !moves.contains(Move.ADD_REMOVE)
                && !problems.has(prefix + "begin")
                && !problems.has("moves")) {
            problems.add(
                    prefix + "target",
                    "has " + targetLength + " letters but begin has " + beginLength,
                    "give words of one length, or allow the move add-remove");
        }
        return ends;
    }

    List<Ends> pairs(String field, @Nullable List<Pair> given, Set<Move> moves) {
        List<Ends> pairs = new ArrayList<>();
        for (int i = 0; given != null && i < given.size(); i++) {
            Pair pair = given.get(i);
            if (pair != null) {
                pairs.add(ends(field + "[" + i + "].", pair.begin, pair.target, moves));
            }
        }
        return pairs;
    }

    Set<Move> moves(@Nullable List<String> labels) {
        if (labels == null || labels.isEmpty()) {
            return Rules.CLASSIC.moves();
        }
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (int i = 0; i < labels.size(); i++) {
            String label = Words.normalize(Objects.toString(labels.get(i), ""), LONGEST_LABEL);
            Optional<Move> move = Arrays.stream(Move.values())
                    .filter(known -> known.label().equals(label))
                    .findAny();
            move.ifPresent(moves::add);
            if (move.isEmpty()) {
                problems.add(
                        "moves[" + i + "]",
                        Quote.of(label) + " is unknown; the moves are change, add-remove and anagram",
                        "");
            }
        }
        return moves;
    }
}
