package io.wordladder.service;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Quote;
import io.wordladder.guard.Refusal;
import io.wordladder.puzzle.PuzzleDraw;
import io.wordladder.puzzle.PuzzleDraw.PuzzleOrder;
import io.wordladder.words.Rarity;
import java.util.function.IntPredicate;

/** Says why a dictionary has no such puzzle, and what to ask for instead. */
final class PuzzleAdvice {
    private PuzzleAdvice() {}

    static Refusal noSuchPuzzle(Dictionary dictionary, PuzzleOrder order, Budget budget) {
        String target = order.target();
        if (target != null && !dictionary.contains(target)) {
            return ErrorCode.NO_SUCH_PUZZLE.refusal(
                    "target " + Quote.of(target) + " is not in the dictionary " + dictionary.name());
        }
        return ErrorCode.NO_SUCH_PUZZLE.refusal(dictionary.name() + " has no such puzzle of length " + order.length()
                + " with steps " + order.steps() + " and maxRarity " + order.maxRarity() + "; "
                + advice(dictionary, order, budget));
    }

    /** Tries to draw a puzzle of one step, so that the advice is known to work. */
    private static String advice(Dictionary dictionary, PuzzleOrder order, Budget budget) {
        IntPredicate hasOneStep = maxRarity -> new PuzzleDraw(
                        dictionary.graph(),
                        dictionary::isHidden,
                        new PuzzleOrder(order.length(), 1, maxRarity, "", order.begin(), order.target()),
                        budget)
                .draw()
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
