package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.PassedOver;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.words.Language;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says which of a request's ends a series passes over, and why. */
final class UnusedEnds {
    /** A request may have a million ends, so those past this many are only counted. */
    private static final int MOST_NAMED = 1_000;

    private UnusedEnds() {}

    static List<Unused> of(PuzzleSeries series, SeriesQuestion question) {
        Language language = question.list().language();

        Map<String, Unused> named = new LinkedHashMap<>();
        int others = 0;
        for (String end : question.order().ends()) {
            PassedOver reason =
                    end.isEmpty() || named.containsKey(language.key(end)) ? null : series.whyNeverDrawn(end);
            if (reason != null && named.size() == MOST_NAMED) {
                others++;
            } else if (reason != null) {
                String detail = Quote.of(end) + " " + explain(reason, language.length(end), question.order()) + ".";
                named.put(
                        language.key(end),
                        Unused.of(List.of(end), detail, question.budget().replySize()));
            }
        }
        List<Unused> unused = new ArrayList<>(named.values());
        if (others > 0) {
            unused.add(new Unused(
                    List.of(),
                    "The series also passes over " + Plural.of(others, "further entry", "further entries")
                            + " of ends."));
        }
        return unused;
    }

    private static String explain(PassedOver reason, int length, SeriesOrder order) {
        return switch (reason) {
            case OTHER_LENGTH ->
                "has " + Plural.of(length, "letter") + ", but the puzzles have " + order.length()
                        + "; draw another series for that length";
            case UNLISTED -> "is not in the word list; check its spelling";
            case AVOIDED -> "is in avoid; take it out to have it drawn";
            case HIDDEN -> "is a hidden word; give it as begin or in pairs to use it all the same";
            case VETOED -> "is in veto; take it out to have it drawn";
            case NO_PARTNER ->
                "makes no fair puzzle of that par with " + (order.related().isEmpty() ? "another end" : "a related end")
                        + "; try more ends, a larger slack or a higher maxRarity";
        };
    }
}
