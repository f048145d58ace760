package io.wordladder.puzzle;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** Says why there is no such puzzle or no further one, and what to ask for instead. */
final class PuzzleAdvice {
    private PuzzleAdvice() {}

    static String noSuchPuzzle(PuzzleQuery query) {
        PuzzleOrder order = query.order();
        String target = order.target();
        if (target != null && !query.lexicon().contains(target)) {
            return "target " + Quote.of(target) + " is not in the dictionary " + query.dictionaryName();
        }
        return query.dictionaryName() + " has no such puzzle of length " + order.length() + " with steps "
                + order.steps() + " and maxRarity " + order.maxRarity() + "; " + advice(query.lexicon(), order);
    }

    /** One sentence on why a series has ended after so many puzzles. */
    static String whyEnded(SeriesRequest page, PuzzleSeries series, int puzzles) {
        List<Integer> lengths = page.lexicon().lengths();
        SeriesOrder order = page.order();
        String fixed = order.fixedEnd();
        if (lengths.isEmpty()) {
            return "The list has no word; add some to words.";
        }
        if (!lengths.contains(order.length())) {
            String remedy =
                    fixed == null ? "; set length to one" : ", as " + Quote.of(fixed) + " has; fix an end of a length";
            return "No listed word has " + Plural.of(order.length(), "letter") + remedy + " that occurs: "
                    + ranges(lengths) + ".";
        }
        // One of the order's own ends may be a neighbour however rare it is.
        Rules rules = order.ends().isEmpty() ? order.rules() : order.rules().withMaxRarity(Rarity.OBSCURE);
        String deadEnd = fixed == null ? null : new NoLadderAdvice(page, rules, List.of(fixed)).deadEnd(fixed);
        if (deadEnd != null) {
            return deadEnd;
        }
        String par =
                "par " + order.parDue(puzzles) + (order.slack() == 0 ? "" : ", give or take " + order.slack() + ",");

        if (series.wouldGoOnAfter(puzzles)) {
            return "The series ends after " + Plural.of(puzzles, "puzzle") + ", since each further one of " + par
                    + " would show " + wordsLeftOut(page) + ".";
        }
        Map<String, Boolean> applies = new LinkedHashMap<>();
        applies.put(
                "maxRarity " + order.rules().maxRarity(),
                page.namedList() != null && order.rules().maxRarity() < Rarity.OBSCURE);
        applies.put("related", page.related);
        applies.put("ends", !order.ends().isEmpty());
        applies.put("avoid", !order.rules().avoid().isEmpty());
        applies.put("veto", !page.veto.isEmpty());
        applies.put("skip", !order.skip().isEmpty());
        applies.put("minWays " + order.minWays(), order.minWays() > 1);
        applies.values().removeIf(given -> !given);
        String limits = applies.isEmpty()
                ? ""
                : "; the draw is limited by these fields: " + String.join(", ", applies.keySet());
        return puzzles == 0
                ? "No puzzle of length " + order.length() + " and " + par + " can be drawn" + limits + "."
                : "No further puzzle of " + par + " is left, so the series ends after " + Plural.of(puzzles, "puzzle")
                        + limits + ".";
    }

    /** The kinds of word that the series does not show, and how to get more puzzles. */
    private static String wordsLeftOut(SeriesRequest page) {
        if (page.showHidden || page.namedList() == null) {
            return "a vetoed word; give a larger slack, or veto fewer words";
        }
        String kind = page.veto.isEmpty() ? "a hidden or unwelcome word" : "a vetoed, hidden or unwelcome word";
        return kind + "; give a larger slack, or set showHidden" + (page.veto.isEmpty() ? "" : " and veto fewer words");
    }

    /** Writes 3, 4, 5 and 8 as "3 to 5, 8". */
    private static String ranges(List<Integer> rising) {
        StringJoiner text = new StringJoiner(", ");
        for (int first = 0, last = 0; first < rising.size(); first = ++last) {
            while (last + 1 < rising.size() && rising.get(last + 1) == rising.get(last) + 1) {
                last++;
            }
            text.add(rising.get(first) + (last == first ? "" : " to " + rising.get(last)));
        }
        return text.toString();
    }

    /** Tries to draw a puzzle of one step, so that the advice is known to work. */
    private static String advice(Lexicon lexicon, PuzzleOrder order) {
        IntPredicate hasOneStep = maxRarity -> lexicon.puzzle(new PuzzleOrder(
                        order.length(),
                        1,
                        maxRarity,
                        "",
                        order.begin(),
                        order.target(),
                        order.showHidden(),
                        order.veto()))
                .isPresent();
        if (hasOneStep.test(order.maxRarity())) {
            return "ask for fewer steps";
        }
        if (hasOneStep.test(Rarity.OBSCURE)) {
            return "raise maxRarity" + (order.steps() > 1 ? ", and perhaps ask for fewer steps" : "");
        }
        String fixed = order.begin() == null ? order.target() : order.begin();
        return fixed == null
                ? "no two words of that length are one change apart, so choose another length"
                : "no listed word is one change from " + Quote.of(fixed) + ", so choose another word";
    }
}
