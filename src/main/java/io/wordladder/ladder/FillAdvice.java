package io.wordladder.ladder;

import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.words.Language;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.List;

/** Says in one sentence why no ladder fits some rungs, and what to change. It counts rungs from 1. */
final class FillAdvice {
    private FillAdvice() {}

    static String of(Filling.Obstacle obstacle, FillRequest request) {
        List<String> rungs = request.patterns.stream().map(RungPattern::text).toList();
        int rung = obstacle.rung();
        RungPattern unreached = request.patterns.get(rung);
        String cause = "Rung " + (rung + 1) + ", " + Quote.of(unreached.text()) + ", cannot be reached";
        NoLadderAdvice advice = new NoLadderAdvice(request, request.rules());

        Language language = request.lexicon().language();
        int twin = rungs.stream().map(language::key).toList().indexOf(language.key(unreached.text()));
        if (unreached.isGiven() && twin < rung) {
            return cause + ", since it repeats rung " + (twin + 1) + "; change one of the two.";
        }
        if (request.patterns.stream()
                .anyMatch(given -> given.isGiven() && given.text().matches("[^.*]*+[.*].*"))) {
            return cause + "; write ? for a letter that is not known, and * only by itself.";
        }
        DeadEnd deadEnd = unreached.isGiven() && !request.patterns.get(rung - 1).isGiven()
                ? request.lexicon().deadEnd(unreached.text(), request.rules())
                : null;
        if (deadEnd != null && !deadEnd.hasNeighbors()) {
            return advice.sentence(cause + ", since no listed word is one move from it", "choose another word", rungs);
        }
        Integer steps = obstacle.fewestSteps();
        boolean isTooShort = steps != null && steps >= rungs.size();
        if (isTooShort) {
            cause += ": the ends are " + steps + " steps apart";
        }
        List<String> remedies = new ArrayList<>();
        remedies.add(
                steps != null && isTooShort
                        ? "give at least " + (steps + 1) + " rungs"
                        : rung == 0
                                ? "check its letters and the length of the words"
                                : "check the letters up to there, or try another number of rungs");
        if (obstacle.fitsWithHidden()) {
            cause += ", and only hidden words would fit";
            remedies.add("set showHidden to see them");
        }
        if (!advice.limitingFields().isEmpty()) {
            remedies.add("leave out " + advice.limitingFields());
        }
        return advice.sentence(cause, String.join(", or ", remedies), rungs);
    }
}
