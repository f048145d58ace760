package io.wordladder.engine.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.Services;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.lesson.LessonReply;
import io.wordladder.lesson.LessonReply.LessonLadder;
import io.wordladder.oracle.Case;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonPlannerTest {
    private final Services services = new Services();

    /** Bars some words and pairs by their hashes. */
    private record AnyWording() implements LessonOrder.Wording {
        @Override
        public boolean mayStart(String filler) {
            return filler.hashCode() % 5 != 0;
        }

        @Override
        public boolean mayBeWritten(String filler) {
            return filler.hashCode() % 4 != 0;
        }

        @Override
        public boolean isCopied(String above, String below) {
            return (above + " " + below).hashCode() % 7 == 0;
        }

        @Override
        public boolean isInClueOf(String word, String other) {
            return (word + "|" + other).hashCode() % 11 == 0;
        }
    }

    /** Tries every way to cut the two words into a shared start, a run and a shared end. */
    private static boolean isOneRun(String one, String other) {
        int[] from = one.codePoints().toArray();
        int[] to = other.codePoints().toArray();
        int longer = Math.max(from.length, to.length);
        for (int start = 0; start <= Math.min(from.length, to.length); start++) {
            for (int end = 0; start + end <= Math.min(from.length, to.length); end++) {
                int run = longer - start - end;
                if (Arrays.equals(from, 0, start, to, 0, start)
                        && Arrays.equals(from, from.length - end, from.length, to, to.length - end, to.length)
                        && (run == 1 || (run <= 4 && 2 * run <= longer))) {
                    return !one.equals(other);
                }
            }
        }
        return false;
    }

    @Property(seed = "46", tries = 1500)
    void aLessonKeepsItsRulesAndLeavesOutNoWordThatIsOneMoveFromAStart(
            @ForAll(supplier = Case.Any.class) Case question, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> practice = Stream.concat(
                        Stream.of(question.begin()),
                        random.ints(random.nextInt(8), 0, question.words().size())
                                .mapToObj(question.words()::get))
                .distinct()
                .toList();
        int steps = 1 + random.nextInt(10);
        Rules rules = new Rules(Set.of(Move.CHANGE, Move.ADD_REMOVE), question.avoid(), question.maxRarity(), false);
        List<String> fillers = question.rarities().keySet().stream()
                .filter(word -> !practice.contains(word)
                        && !question.avoid().contains(word)
                        && question.rarities().get(word) <= question.maxRarity())
                .toList();
        AnyWording wording = new AnyWording();

        List<List<String>> ladders =
                question.lexicon().lesson(new LessonOrder(practice, steps, rules, List.of(), wording, "a"));

        for (List<String> ladder : ladders) {
            assertThat(ladder).hasSizeBetween(2, steps + 1).doesNotHaveDuplicates();
            assertThat(ladder.get(0)).isIn(fillers).matches(wording::mayStart);
            assertThat(ladder.get(ladder.size() - 1)).isIn(practice);
            List<String> answers = ladder.subList(1, ladder.size());
            for (int rung = 1; rung < ladder.size(); rung++) {
                String above = ladder.get(rung - 1);
                assertThat(ladder.get(rung))
                        .matches(word ->
                                practice.contains(word) || (fillers.contains(word) && wording.mayBeWritten(word)))
                        .matches(word -> isOneRun(above, word) && !wording.isCopied(above, word))
                        .matches(word -> answers.stream()
                                .noneMatch(other -> !other.equals(word) && wording.isInClueOf(word, other)));
            }
        }
        assertThat(practice)
                .filteredOn(word -> fillers.stream()
                        .anyMatch(first ->
                                wording.mayStart(first) && isOneRun(first, word) && !wording.isCopied(first, word)))
                .allMatch(word -> ladders.stream().anyMatch(ladder -> ladder.contains(word)));
    }

    private LessonReply lesson(String list) {
        return services.lesson(Map.of("practice", List.of(list), "seed", "a"));
    }

    /** The lists are model-written. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat hat bat mat rat sat pat fat that flat",
                "ship shop fish wish chin chop much that with they",
                "rain train play stay mail wait day paint snail tray",
                "night light right high sky cry try pie tie friend",
                "cough laugh length strength bathtub station nation motion careful careless"
            })
    void aWeeklyListIsPractisedOnFewLaddersWithAClueOnEachRung(String list) {
        LessonReply lesson = lesson(list);
        assertThat(lesson.unused()).isEmpty();
        assertThat(lesson.ladders())
                .hasSizeLessThan(8)
                .allMatch(ladder -> ladder.clues().size() == ladder.moves().size());
        assertThat(lesson.ladders()).flatMap(LessonLadder::path).hasSizeLessThanOrEqualTo(25);
    }

    @Test
    void nothingIsGivenAway() {
        for (LessonLadder ladder :
                lesson("station stations rain someone knife jump jumped").ladders()) {
            assertThat(ladder.path().get(0)).doesNotContain("station", "rain", "someone", "knife", "jump");
            assertThat(String.join(" ", ladder.path()) + " ").doesNotContain("stations station ", "jumped jump ");
        }
        assertThat(lesson("station stations rain").ladders())
                .flatMap(LessonLadder::path)
                .contains("station", "rain");
    }

    @Test
    void noLadderStartsWithAnInflection() {
        assertThat(lesson("rhythm").ladders()).flatMap(LessonLadder::path).doesNotContain("rhymes", "rhymed");
    }

    @Test
    void aGrimWordIsNoFiller() {
        assertThat(lesson("gravel grove brave gave crave grape").ladders())
                .flatMap(LessonLadder::path)
                .contains("gravel")
                .doesNotContain("grave");
    }
}
