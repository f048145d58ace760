package io.wordladder.ladder;

import io.wordladder.dictionary.RequestChecker;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.RungPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the rungs of a ladder that is to be filled in, and notes their faults. */
final class TypedRungs {
    private TypedRungs() {}

    static List<RungPattern> read(List<String> typed, Set<Move> moves, RequestChecker checker) {
        List<RungPattern> rungs = new ArrayList<>();
        for (int i = 0; i < typed.size(); i++) {
            if (typed.get(i).isBlank()) {
                checker.reject(field(i), "is blank", FillAdvice.WRITE_A_STAR);
            }
            rungs.add(new RungPattern(checker.word(field(i), typed.get(i))));
        }
        if (checker.needsOneLength(moves)) {
            requireOneLength(rungs, checker);
        }
        return List.copyOf(rungs);
    }

    /** Each rung is compared with the first that has a length. */
    private static void requireOneLength(List<RungPattern> rungs, RequestChecker checker) {
        int[] sized = IntStream.range(0, rungs.size())
                .filter(i -> !rungs.get(i).isAnyWord() && !checker.isFaulty(field(i)))
                .toArray();
        for (int i : sized) {
            RungPattern first = rungs.get(sized[0]);
            Ends two = new Ends(first.text(), rungs.get(i).text());
            if (checker.differInLength(two)) {
                boolean meansAnyWord = first.isOneWildcard() || rungs.get(i).isOneWildcard();
                String remedy = meansAnyWord ? FillAdvice.WRITE_A_STAR : checker.remedyForLengths(two, true);
                checker.rejectLengths(field(i), field(sized[0]), two, remedy);
            }
        }
    }

    private static String field(int rung) {
        return "rungs[" + rung + "]";
    }
}
