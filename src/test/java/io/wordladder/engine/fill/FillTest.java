package io.wordladder.engine.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.FillOracle;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import io.wordladder.oracle.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FillTest {
    @Property(seed = "41", tries = 3000)
    void theLaddersAndTheirOrderAreTheOracles(@ForAll(supplier = Case.Any.class) Case question, @ForAll long seed) {
        check(question, seed, 4);
    }

    /** The lists are sparse, so that brute force can list long ladders, where the search looks ahead. */
    @Property(seed = "42", tries = 1500)
    void soAreLongOnes(@ForAll(supplier = Case.Graded.class) Case question, @ForAll long seed) {
        check(question, seed, 11);
    }

    @Property(seed = "43", tries = 300)
    void soAreThoseThroughLargeGroups(@ForAll(supplier = Case.Crowded.class) Case question, @ForAll long seed) {
        check(question, seed, 3);
    }

    private static void check(Case question, long seed, int mostRungs) {
        Random random = new Random(seed);
        List<String> rungs = rungs(question, random, mostRungs);
        int limit = random.nextBoolean() ? 3 : 1000;
        FillOracle oracle = new FillOracle(question);
        List<List<String>> all = oracle.fillings(rungs);

        Filling filling =
                question.lexicon().fill(rungs.stream().map(RungPattern::new).toList(), question.rules(), limit);

        assertThat(filling.ladders())
                .as("%s", rungs)
                .isEqualTo(all.stream().limit(limit).toList());
        assertThat(filling.more()).isEqualTo(all.size() > limit);
        assertThat(filling.unlisted())
                .isEqualTo(rungs.stream()
                        .filter(rung ->
                                FillOracle.isGiven(rung) && !question.rarities().containsKey(rung))
                        .distinct()
                        .toList());
        if (all.isEmpty()) {
            // Without add-remove, a word can stand on the first rung only if it is as long as the others.
            List<String> sized = new ArrayList<>(rungs);
            if (rungs.get(0).equals("*") && !question.moves().contains(Move.ADD_REMOVE)) {
                rungs.stream()
                        .filter(rung -> !rung.equals("*"))
                        .limit(1)
                        .forEach(rung -> sized.set(0, "?".repeat(Language.NONE.length(rung))));
            }
            int first = IntStream.range(0, rungs.size())
                    .filter(rung -> oracle.fillings(sized.subList(0, rung + 1)).isEmpty())
                    .findFirst()
                    .orElseThrow();
            assertThat(filling.obstacle().rung()).as("%s", rungs).isEqualTo(first);
        }
        Statistics.collect(all.isEmpty());
        Statistics.coverage(coverage -> {
            coverage.check(true).percentage(share -> share > 3);
            coverage.check(false).percentage(share -> share > 15);
        });
    }

    /** A random walk, of which parts are blanked out. Now and then it repeats a word, or jumps. */
    private static List<String> rungs(Case question, Random random, int most) {
        List<String> walk = new ArrayList<>(List.of(question.begin()));
        for (int count = 2 + random.nextInt(most - 1); walk.size() < count; ) {
            String last = walk.get(walk.size() - 1);
            List<String> next = question.words().stream()
                    .filter(word -> Oracle.oneMove(last, word, question.moves())
                            && (!walk.contains(word) || random.nextInt(9) == 0))
                    .toList();
            walk.add(
                    next.isEmpty() || random.nextInt(30) == 0
                            ? question.begin()
                            : next.get(random.nextInt(next.size())));
        }
        return IntStream.range(0, walk.size())
                .mapToObj(i -> switch (random.nextInt(i == 0 && most != 4 ? 1 : 4)) {
                    case 0 -> walk.get(i);
                    case 1 -> "*";
                    default ->
                        walk.get(i)
                                .codePoints()
                                .mapToObj(letter -> random.nextInt(3) > 0 ? "?" : Character.toString(letter))
                                .collect(Collectors.joining());
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"en, cold, warm", "en, bread, toast", "en-us, cold, warm", "en-us, bread, toast"})
    void aHundredRungsTakeLittleWork(String name, String begin, String target) {
        Lexicon lexicon = Lists.bundled().find(name).words().open(new Effort(30_000_000, 8 << 20));
        assertThat(lexicon.fill(between(begin, 98, target), Rules.CLASSIC, 10).ladders())
                .hasSize(10)
                .allSatisfy(ladder -> {
                    assertThat(ladder)
                            .hasSize(100)
                            .doesNotHaveDuplicates()
                            .startsWith(begin)
                            .endsWith(target);
                    assertThat(IntStream.range(1, 100))
                            .allMatch(i -> Oracle.oneMove(ladder.get(i - 1), ladder.get(i), Set.of(Move.CHANGE)));
                });
    }

    /** Counting shows that 30 words cannot fill 31 rungs. Trying their orders would never end. */
    @Test
    void tooFewWordsAreNoticedAtOnce() {
        Lexicon lexicon = Lexicon.of(WordList.of(Shapes.group("a", 30), Language.NONE), new Effort(1_000_000, 1 << 20));
        assertThat(lexicon.fill(between("ax", 31, "ay"), Rules.CLASSIC, 1).obstacle())
                .isNotNull();
        assertThat(lexicon.fill(between("ax", 30, "ay"), Rules.CLASSIC, 1).more())
                .isTrue();
    }

    /**
     * No ladder fits, since each would have to come back out of the second group by the word it went in by. The search
     * cannot see that.
     */
    @Test
    void whatCannotBeSettledIsStoppedAndNotCalledNone() {
        List<String> words = new ArrayList<>(Shapes.group("a", 20));
        IntStream.range(0, 20).forEach(i -> words.add(Shapes.letter(100 + i) + Shapes.letter(0)));
        Lexicon lexicon = Lexicon.of(WordList.of(words, Language.NONE), new Effort(20_000_000, 1 << 20));
        assertThatThrownBy(() -> lexicon.fill(between("ax", 25, "ay"), Rules.CLASSIC, 1))
                .hasMessage("too much effort");
    }

    private static List<RungPattern> between(String begin, int open, String target) {
        return Stream.of(List.of(begin), Collections.nCopies(open, "*"), List.of(target))
                .flatMap(List::stream)
                .map(RungPattern::new)
                .toList();
    }
}
