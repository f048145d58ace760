package io.wordladder.service.question;

import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Quote;
import io.wordladder.settings.Settings;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the fields that hold neither words nor a list's name, and that several kinds of request have. */
final class Options {
    private static final int LONGEST_LABEL = 10;

    private Options() {}

    static Set<Move> moves(@Nullable List<String> labels, FieldProblems problems) {
        if (labels == null || labels.isEmpty()) {
            return Rules.CLASSIC.moves();
        }
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (int i = 0; i < labels.size(); i++) {
            String label = label(labels.get(i));
            Move move = Move.BY_LABEL.get(label);
            if (move != null) {
                moves.add(move);
            } else {
                String message = Quote.of(label) + " is unknown; the moves are change, add-remove and anagram";
                problems.add("moves[" + i + "]", message, "");
            }
        }
        return moves;
    }

    static Question.Preference preference(@Nullable String text, FieldProblems problems) {
        String label = label(text);
        if (!List.of("", "short", "common").contains(label)) {
            problems.add("prefer", Quote.of(label) + " is unknown; prefer short or common", "");
        }
        return label.equals("common") ? Question.Preference.COMMON : Question.Preference.SHORT;
    }

    /** The request's {@code limit}, or else the usual size of a page. */
    static int pageSize(@Nullable Integer limit, int usual, Settings.Limits limits, FieldProblems problems) {
        if (limit != null && limit > limits.pageSize()) {
            problems.add("limit", "is past the page-size limit of " + limits.pageSize(), "page with offset");
        }
        return Math.min(Objects.requireNonNullElse(limit, usual), limits.pageSize());
    }

    private static String label(@Nullable String text) {
        return text == null ? "" : Language.NONE.normalize(text, LONGEST_LABEL);
    }
}
