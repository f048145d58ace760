package io.wordladder.bench;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.oracle.Lists;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A lesson of 20 words on {@code en-us}, beside 20 lessons of one word each, which is what a teacher would do with no
 * planner.
 */
public class Lessons extends InTurns {
    private static final List<String> WORDS = List.of(
            "cat hat map bed ten ship fish chop cake time home rain train play tree boat night star moon because"
                    .split(" "));

    @Param({"3", "10"})
    public int steps;

    private final Dictionary american = Lists.bundled().find("en-us");

    private final List<String> notForSchool =
            new ChosenList(american.words().open(Budget.UNLIMITED), american).notForSchool();

    @Override
    int runOurs(Blackhole sink) {
        sink.consume(plan(WORDS));
        return 1;
    }

    @Override
    void runPeer(Blackhole sink) {
        WORDS.forEach(word -> sink.consume(plan(List.of(word))));
    }

    private List<List<String>> plan(List<String> practice) {
        Rules rules = new Rules(Set.of(Move.CHANGE, Move.ADD_REMOVE), List.of(), Rarity.EVERYDAY, false);
        return american.words()
                .open(Budget.UNLIMITED)
                .lesson(new LessonOrder(
                        practice,
                        steps,
                        rules,
                        notForSchool,
                        word -> american.clues().of(word) != null,
                        "a"));
    }
}
