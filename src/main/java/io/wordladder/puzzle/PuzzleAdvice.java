package io.wordladder.puzzle;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.PuzzleSeries;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Says why there is no such puzzle or no further one, and what to ask for instead. */
final class PuzzleAdvice {
    private PuzzleAdvice() {}

    static String noSuchPuzzle(ChosenList list, PuzzleOrder order) {
        String target = order.target();
        if (target != null && !list.lexicon().contains(target)) {
            return "target " + Quote.of(target) + " is not in the dictionary " + list.name();
        }
        return list.name() + " has no such puzzle of length " + order.length() + " with steps " + order.steps()
                + " and maxRarity " + order.maxRarity() + "; " + remedy(list.lexicon(), order);
    }

    /** Tries to draw a puzzle of one step, so that the advice is known to work. */
    private static String remedy(Lexicon lexicon, PuzzleOrder order) {
        if (hasOneStep(lexicon, order, order.maxRarity())) {
            return "ask for fewer steps";
        }
        if (hasOneStep(lexicon, order, Rarity.OBSCURE)) {
            return order.steps() > 1 ? "raise maxRarity, and perhaps ask for fewer steps" : "raise maxRarity";
        }
        String fixed = order.begin() == null ? order.target() : order.begin();
        if (fixed == null) {
            return "no two words of that length are one change apart, so choose another length";
        }
        return "no listed word is one change from " + Quote.of(fixed) + ", so choose another word";
    }

    private static boolean hasOneStep(Lexicon lexicon, PuzzleOrder order, int maxRarity) {
        PuzzleOrder oneStep = new PuzzleOrder(
                order.length(), 1, maxRarity, "", order.begin(), order.target(), order.showHidden(), order.veto());
        return lexicon.puzzle(oneStep).isPresent();
    }

    /** One sentence on why a series has ended after so many puzzles. */
    static String whyEnded(SeriesQuestion question, PuzzleSeries series, int puzzles) {
        SeriesOrder order = question.order();
        List<Integer> lengths = question.list().lexicon().lengths();
        if (!lengths.contains(order.length())) {
            return noWordOfThatLength(order, lengths);
        }
        String deadEnd = deadEnd(question.list(), order);
        if (deadEnd != null) {
            return deadEnd;
        }
        String par = "par " + order.parDue(puzzles);
        if (order.slack() > 0) {
            par += ", give or take " + order.slack() + ",";
        }
        String count = Plural.of(puzzles, "puzzle");
        if (series.wouldGoOnAfter(puzzles)) {
            return "The series ends after " + count + ", since each further one of " + par + " would show "
                    + wordsLeftOut(question) + ".";
        }
        if (puzzles == 0) {
            return "No puzzle of length " + order.length() + " and " + par + " can be drawn" + limits(question) + ".";
        }
        return "No further puzzle of " + par + " is left, so the series ends after " + count + limits(question) + ".";
    }

    private static String noWordOfThatLength(SeriesOrder order, List<Integer> lengths) {
        if (lengths.isEmpty()) {
            return "The list has no word; add some to words.";
        }
        String cause = "No listed word has " + Plural.of(order.length(), "letter");
        String fixed = order.fixedEnd();
        if (fixed == null) {
            return cause + "; set length to one that occurs: " + ranges(lengths) + ".";
        }
        return cause + ", as " + Quote.of(fixed) + " has; fix an end of a length that occurs: " + ranges(lengths) + ".";
    }

    /** Says why no move leads from the fixed end. Returns null if one does, or if no end is fixed. */
    private static @Nullable String deadEnd(ChosenList list, SeriesOrder order) {
        String fixed = order.fixedEnd();
        if (fixed == null) {
            return null;
        }
        // One of the order's own ends may be a neighbour however rare it is.
        Rules rules = order.ends().isEmpty() ? order.rules() : order.rules().withMaxRarity(Rarity.OBSCURE);
        return new NoLadderAdvice(list, rules, List.of(fixed)).deadEnd(fixed);
    }

    /** The kinds of word that the series does not show, and how to get more puzzles. */
    private static String wordsLeftOut(SeriesQuestion question) {
        if (question.order().rules().showHidden() || question.list().isOwn()) {
            return "a vetoed word; give a larger slack, or veto fewer words";
        }
        if (question.veto().isEmpty()) {
            return "a hidden or unwelcome word; give a larger slack, or set showHidden";
        }
        return "a vetoed, hidden or unwelcome word; give a larger slack, or set showHidden and veto fewer words";
    }

    /** A clause that names the fields which leave puzzles out. It is empty if none does. */
    private static String limits(SeriesQuestion question) {
        SeriesOrder order = question.order();
        int maxRarity = order.rules().maxRarity();
        List<String> fields = new Names()
                .addIf(!question.list().isOwn() && maxRarity < Rarity.OBSCURE, "maxRarity " + maxRarity)
                .addIf(!order.related().isEmpty(), "related")
                .addIf(!order.ends().isEmpty(), "ends")
                .addIf(!order.rules().avoid().isEmpty(), "avoid")
                .addIf(!question.veto().isEmpty(), "veto")
                .addIf(!order.skip().isEmpty(), "skip")
                .addIf(order.minWays() > 1, "minWays " + order.minWays())
                .toList();
        return fields.isEmpty() ? "" : "; the draw is limited by these fields: " + String.join(", ", fields);
    }

    /** Writes 3, 4, 5 and 8 as "3 to 5, 8". */
    private static String ranges(List<Integer> rising) {
        StringJoiner text = new StringJoiner(", ");
        for (int first : rising) {
            if (!rising.contains(first - 1)) {
                int last = first;
                while (rising.contains(last + 1)) {
                    last++;
                }
                text.add(last == first ? Integer.toString(first) : first + " to " + last);
            }
        }
        return text.toString();
    }
}
