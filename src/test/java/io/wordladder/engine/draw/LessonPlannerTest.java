package io.wordladder.engine.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.Services;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.lesson.LessonReply;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LessonPlannerTest {
    private static final Set<Move> MOVES = Set.of(Move.CHANGE, Move.ADD_REMOVE);

    /** Weekly lists of the kind that the first three grades get. They are model-written. */
    private static final List<String> WEEKLY_LISTS = List.of(
            "cat hat map nap bag can had the and am",
            "bed red ten men pet wet leg yes get said",
            "big pig sit hit win pin did him six was",
            "ship shop fish wish chin chop much that with they",
            "cake make gate late name same bike like time have",
            "home nose rope note cute mule use those come some",
            "rain train play stay mail wait day paint snail because",
            "tree sleep feet seed read team leaf clean dream people",
            "boat coat road snow grow slow toast soap own would",
            "night light right high sky cry try pie tie friend",
            "car star farm park corn fork storm short more were",
            "bird girl first turn hurt her fern shirt nurse could",
            "book look took moon soon food room good wood school",
            "out loud house mouse cow down town brown found about",
            "boy toy joy coin soil point boil noise voice again",
            "knee knot write wrap lamb comb catch match badge edge");

    @Test
    void fourWordsInFiveArePracticedOnFewerLaddersThanWords() {
        Services services = new Services();
        int unused = 0;
        int ladders = 0;
        for (String list : WEEKLY_LISTS) {
            LessonReply lesson = services.lesson(Map.of("practice", List.of(list), "seed", "a"));
            assertThat(lesson.unused()).as(list).hasSizeLessThanOrEqualTo(2);
            assertThat(lesson.ladders()).as(list).hasSizeLessThan(10);
            unused += lesson.unused().size();
            ladders += lesson.ladders().size();
        }
        assertThat(List.of(unused, ladders))
                .as("the figures in docs/teachers.md")
                .containsExactly(3, 107);
    }

    @Property(seed = "46", tries = 1500)
    void aLessonKeepsItsRules(@ForAll(supplier = Case.Any.class) Case question, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> practice = Stream.concat(
                        Stream.of(question.begin()),
                        random.ints(random.nextInt(8), 0, question.words().size())
                                .mapToObj(question.words()::get))
                .distinct()
                .toList();
        Predicate<String> hasClue = word -> word.hashCode() % 4 != 0;
        int steps = 1 + random.nextInt(3);
        Rules rules = new Rules(MOVES, question.avoid(), question.maxRarity(), false);
        List<String> others = question.rarities().keySet().stream()
                .filter(word -> !practice.contains(word)
                        && !question.avoid().contains(word)
                        && question.rarities().get(word) <= question.maxRarity())
                .toList();

        List<List<String>> ladders =
                question.lexicon().lesson(new LessonOrder(practice, steps, rules, List.of(), hasClue, "a"));

        Map<String, List<List<String>>> possible = new HashMap<>();
        practice.forEach(word -> possible.put(word, longestLaddersTo(word, steps, practice, others, hasClue)));
        assertThat(practice)
                .allMatch(word ->
                        possible.get(word).isEmpty() != ladders.stream().anyMatch(ladder -> ladder.contains(word)));
        for (List<String> ladder : ladders) {
            assertThat(possible.get(ladder.get(ladder.size() - 1))).contains(ladder);
            assertThat(ladder)
                    .as("a practice word that no other ladder has")
                    .anyMatch(word -> practice.contains(word)
                            && ladders.stream()
                                            .filter(other -> other.contains(word))
                                            .count()
                                    == 1);
        }
        if (practice.size() == 1 && !ladders.isEmpty()) {
            assertThat(resizes(ladders.get(0)))
                    .isEqualTo(possible.get(practice.get(0)).stream()
                            .mapToLong(LessonPlannerTest::resizes)
                            .min()
                            .orElseThrow());
        }
    }

    private static long resizes(List<String> ladder) {
        return IntStream.range(1, ladder.size())
                .filter(i -> ladder.get(i).codePoints().count()
                        != ladder.get(i - 1).codePoints().count())
                .count();
    }

    private static List<List<String>> longestLaddersTo(
            String end, int steps, List<String> practice, List<String> others, Predicate<String> hasClue) {
        Map<String, List<String>> neighbors = new HashMap<>();
        List<List<String>> longest = List.of();
        List<List<String>> ladders = List.of(List.of(end));
        for (int step = 0; step < steps; step++) {
            ladders = ladders.stream()
                    .filter(ladder -> practice.contains(ladder.get(0)) || hasClue.test(ladder.get(0)))
                    .flatMap(ladder -> neighbors
                            .computeIfAbsent(
                                    ladder.get(0),
                                    top -> Stream.concat(practice.stream(), others.stream())
                                            .filter(word -> Oracle.oneMove(word, top, MOVES))
                                            .toList())
                            .stream()
                            .filter(word -> !ladder.contains(word))
                            .map(word -> Stream.concat(Stream.of(word), ladder.stream())
                                    .toList()))
                    .toList();
            List<List<String>> whole = ladders.stream()
                    .filter(ladder -> !practice.contains(ladder.get(0)))
                    .toList();
            longest = whole.isEmpty() ? longest : whole;
        }
        return longest;
    }

    @Test
    void aLadderPassesThroughOtherPracticeWordsWhereItCan() {
        Lexicon english = Lists.bundled().find("en-us").words().open(Budget.UNLIMITED);
        LessonOrder order = new LessonOrder(
                List.of("snail", "nail", "mail"),
                3,
                new Rules(MOVES, List.of(), 1, false),
                List.of(),
                word -> true,
                "a");
        assertThat(english.lesson(order)).singleElement().matches(ladder -> ladder.containsAll(order.practice()));
    }
}
