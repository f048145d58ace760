package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.Rules;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.text.Plural;
import io.wordladder.web.admission.ReplySize;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Makes puzzles of an editor's own pairs. */
final class OwnPairs {
    private OwnPairs() {}

    /** Every pair is tried, whatever the page, so that each page names the same unused ones. */
    static SeriesReply page(SeriesRequest request) {
        Rules rules = request.order().rules();
        List<Puzzle> puzzles = new ArrayList<>();
        List<Ends> unsolved = new ArrayList<>();
        int count = 0;
        Iterator<Ladders> each = request.lexicon()
                .ladders(request.ownPairs, rules, request.unshown)
                .iterator();
        while (each.hasNext()) {
            Ladders ladders = each.next();
            if (ladders.steps() == 0) {
                unsolved.add(ladders.ends());
            } else if (count++ >= request.offset && puzzles.size() < request.pageSize) {
                ReplySize.addWords(ladders.steps() + 1L);
                puzzles.add(ladders.asPuzzle());
            }
        }
        Stream<Ladders> withoutVeto = request.lexicon().ladders(unsolved, rules, List.of());
        List<Unused> unused = withoutVeto
                .map(none -> Unused.of(none.ends().toList(), why(none, request)))
                .toList();
        String detail = count == 0
                ? "No pair makes a puzzle. " + unused.get(0).detail()
                : "The pairs make " + Plural.of(count, "puzzle") + " in all.";
        return SeriesReply.of(request, puzzles, puzzles.size() < request.pageSize ? detail : null, unused);
    }

    private static String why(Ladders withoutVeto, SeriesRequest request) {
        if (!withoutVeto.found()) {
            return NoLadderAdvice.of(withoutVeto, request, request.order().rules());
        }
        return withoutVeto.steps() == 0
                ? "The two ends are one word; change one of them."
                : "Every ladder between them passes a word that is vetoed, or that a worksheet leaves out; choose other ends.";
    }
}
