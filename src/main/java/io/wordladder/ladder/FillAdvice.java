package io.wordladder.ladder;

import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.words.Language;
import io.wordladder.ladder.LadderQuestions.FillQuestion;
import io.wordladder.text.Quote;
import java.util.List;

/** Says in one sentence why no ladder fits some rungs, and what to change. It counts rungs from 1. */
final class FillAdvice {
    static final String WRITE_A_STAR = "write * for a rung that may be any word";

    private FillAdvice() {}

    static String of(Filling.Obstacle obstacle, FillQuestion question) {
        List<String> rungs = question.rungs().stream().map(RungPattern::text).toList();
        int rung = obstacle.rung();
        RungPattern unreached = question.rungs().get(rung);
        String cause = "Rung " + (rung + 1) + ", " + Quote.of(unreached.text()) + ", cannot be reached";
        NoLadderAdvice advice = new NoLadderAdvice(question.list(), question.rules(), rungs);

        Language language = question.list().lexicon().language();
        int twin = rungs.stream().map(language::key).toList().indexOf(language.key(unreached.text()));
        if (unreached.isGiven() && twin < rung) {
            return cause + ", since it repeats rung " + (twin + 1) + "; change one of the two.";
        }
        if (RungPattern.givenWords(question.rungs()).stream().anyMatch(word -> word.matches("[^.*]*+[.*].*"))) {
            return cause + "; write ? for a letter that is not known, and * only by itself.";
        }
        if (question.rungs().stream().anyMatch(RungPattern::isOneWildcard)) {
            return cause + "; a lone ? is a word of one letter, so " + WRITE_A_STAR + ".";
        }
        DeadEnd deadEnd = unreached.isGiven() && !question.rungs().get(rung - 1).isGiven()
                ? question.list().lexicon().deadEnd(unreached.text(), question.rules())
                : null;
        if (deadEnd != null && !deadEnd.hasNeighbors()) {
            return advice.sentence(cause + ", since no listed word is one move from it", "choose another word");
        }
        String remedy = rung == 0
                ? "check its letters and the length of the words"
                : "check the letters up to there, or try another number of rungs";
        Integer steps = obstacle.fewestSteps();
        if (steps != null && steps >= rungs.size()) {
            cause += ": the ends are " + steps + " steps apart";
            remedy = "give at least " + (steps + 1) + " rungs";
        }
        if (obstacle.fitsWithHidden()) {
            cause += ", and only hidden words would fit";
            remedy += ", or set showHidden to see them";
        }
        String limits = advice.limitingFields();
        return advice.sentence(cause, remedy + (limits.isEmpty() ? "" : ", or leave out " + limits));
    }
}
