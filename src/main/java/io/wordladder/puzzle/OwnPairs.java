package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.Rules;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.text.Plural;
import io.wordladder.web.ReplySize;
import io.wordladder.web.admission.RequestBudget;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Makes puzzles of an editor's own pairs. */
final class OwnPairs {
    private OwnPairs() {}

    /** Every pair is tried, whatever the page, so that each page names the same unused ones. */
    static Page page(SeriesRequest request, ReplySize size) {
        Rules rules = request.order().rules();
        List<Puzzle> puzzles = new ArrayList<>();
        List<Ends> unsolved = new ArrayList<>();
        int count = 0;
        for (Iterator<Ladders> each = request.lexicon()
                        .ladders(request.ownPairs, rules, request.unshown)
                        .iterator();
                each.hasNext(); ) {
            Ladders ladders = each.next();
            if (ladders.steps() == 0) {
                unsolved.add(ladders.ends());
            } else if (count++ >= request.offset && puzzles.size() < request.pageSize) {
                size.add(ladders.steps() + 1L);
                puzzles.add(ladders.asPuzzle());
            }
        }
        List<Unused> unused = new ArrayList<>();
        NoLadderAdvice advice = new NoLadderAdvice(request, rules);
        request.lexicon().ladders(unsolved, rules).forEachOrdered(withoutVeto -> {
            Unused pair = new Unused(
                    List.of(withoutVeto.ends().begin(), withoutVeto.ends().target()), why(withoutVeto, advice));
            RequestBudget.current().reserveForReply(Page.bytes(pair));
            unused.add(pair);
        });
        String detail = count == 0
                ? "No pair makes a puzzle. " + unused.get(0).detail()
                : "The pairs make " + Plural.of(count, "puzzle") + " in all.";
        return new Page(puzzles, puzzles.size() < request.pageSize ? detail : null, unused);
    }

    private static String why(Ladders withoutVeto, NoLadderAdvice advice) {
        if (!withoutVeto.found()) {
            return advice.explain(withoutVeto);
        }
        return withoutVeto.steps() == 0
                ? "The two ends are one word; change one of them."
                : "Every ladder between them passes a word that is vetoed, or that a worksheet leaves out; choose other ends.";
    }
}
