package io.wordladder.puzzle;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.Rules;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.puzzle.PuzzleQuestions.SeriesQuestion;
import io.wordladder.text.Plural;
import io.wordladder.web.admission.ReplySize;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Makes puzzles of an editor's own pairs. */
final class OwnPairs {
    private OwnPairs() {}

    /** Every pair is tried, whatever the page, so that each page names the same unused ones. */
    static SeriesReply page(SeriesQuestion question) {
        Lexicon lexicon = question.list().lexicon();
        Rules rules = question.order().rules();
        ReplySize size = question.budget().replySize();
        List<Puzzle> puzzles = new ArrayList<>();
        List<Ends> unsolved = new ArrayList<>();
        int count = 0;
        Iterator<Ladders> each =
                lexicon.ladders(question.ownPairs(), rules, question.unshown()).iterator();
        while (each.hasNext()) {
            Ladders ladders = each.next();
            if (ladders.steps() == 0) {
                unsolved.add(ladders.ends());
                continue;
            }
            if (count >= question.offset() && puzzles.size() < question.limit()) {
                size.addWords(ladders.steps() + 1L);
                puzzles.add(ladders.asPuzzle());
            }
            count++;
        }
        List<Unused> unused = lexicon.ladders(unsolved, rules, List.of())
                .map(withoutVeto -> Unused.of(withoutVeto.ends().toList(), why(withoutVeto, question), size))
                .toList();
        String detail = count == 0
                ? "No pair makes a puzzle. " + unused.get(0).detail()
                : "The pairs make " + Plural.of(count, "puzzle") + " in all.";
        return SeriesReply.of(question, puzzles, puzzles.size() < question.limit() ? detail : null, unused);
    }

    private static String why(Ladders withoutVeto, SeriesQuestion question) {
        if (!withoutVeto.found()) {
            return NoLadderAdvice.of(
                    withoutVeto, question.list(), question.order().rules());
        }
        if (withoutVeto.steps() == 0) {
            return "The two ends are one word; change one of them.";
        }
        return "Every ladder between them passes a word that is vetoed, or that a worksheet leaves out;"
                + " choose other ends.";
    }
}
