package io.wordladder.engine.search;

import static io.wordladder.oracle.Shapes.letter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.TooManyLettersException;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Allocation;
import io.wordladder.oracle.CountingSubgraph;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Shapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each list is searched as a caller's own and as a dictionary. The graph allows so many neighbours to be listed for
 * each word, so a search that is not linear fails.
 */
@ParameterizedClass
@ValueSource(booleans = {false, true})
@Tag("long")
class HardShapesTest {

    private static final long NEIGHBORS_PER_WORD = 40;

    private final boolean named;

    HardShapesTest(boolean named) {
        this.named = named;
    }

    @Test
    void aLadderOfFiftyThousandSteps() {
        List<String> chain = Shapes.chain(50_000);

        ShortestLadders ladders = solve(chain.get(0), chain.get(50_000), chain, Move.CHANGE);

        assertThat(ladders.path()).isEqualTo(chain);
        assertThat(rank(ladders).page(0, 5)).containsExactly(chain);
    }

    @Test
    void twentyThousandWordsThatAreAllNeighbors() {
        List<String> words = new ArrayList<>(List.of("bc!"));
        Stream.of("aa", "ac", "bc").forEach(prefix -> words.addAll(Shapes.group(prefix, 20_000)));

        ShortestLadders ladders = solve("aa?", "bc!", words, Move.CHANGE);

        assertThat(ladders.path()).containsExactly("aa?", "aa" + letter(0), "ac" + letter(0), "bc" + letter(0), "bc!");
        assertThat(rank(ladders).count()).isEqualTo(20_000);
    }

    @Test
    void aGroupThatJoinsTwoWideLevelsIsCountedWithoutListingItsMoves() {
        // The group bb* has 10,000 words on each of two levels, and a move from each on one to each on the other.
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            String left = letter(i);
            String right = letter(10_000 + i);
            words.addAll(List.of("aa" + left, "ab" + left, "bb" + left, "bb" + right, "bc" + right, "cc" + right));
        }
        words.add("cc!");

        ShortestLadders ladders = solve("aa?", "cc!", words, Move.CHANGE);

        assertThat(ladders.steps()).isEqualTo(7);
        assertThat(ladders.graph().wordsWithEdgeEnds()).isEqualTo(60_002 + 2 * (100_000_000L + 60_000));
        RankedLadders ranked = rank(ladders);
        assertThat(ranked.count()).isEqualTo(100_000_000);
        assertThat(ranked.page(99_999_999, 5).get(0)).contains("aa" + letter(9_999), "cc" + letter(19_999));
    }

    @Test
    void rareWordsInGiantGroupsAndLongChains() {
        List<String> groups = new ArrayList<>(List.of("bc!"));
        Stream.of("aa", "ac", "bc").forEach(prefix -> groups.addAll(Shapes.group(prefix, 20_000)));
        List<String> chain = Shapes.chain(70_000);

        assertThat(commonest("aa?", "bc!", groups, word -> word.endsWith(letter(7_000)) ? 4 : 5))
                .containsExactly("aa?", "aa" + letter(7_000), "ac" + letter(7_000), "bc" + letter(7_000), "bc!");
        assertThat(commonest(chain.get(0), chain.get(70_000), chain, word -> 4)).isEqualTo(chain);
    }

    private static List<String> commonest(
            String begin, String target, List<String> words, ToIntFunction<String> rarity) {
        Subgraph classic = new CountingSubgraph(
                Lists.named(words, Language.NONE, rarity), Rules.CLASSIC, NEIGHBORS_PER_WORD * words.size());
        return BidirectionalBfs.search(new SearchGraph(classic, begin, target))
                .commonest()
                .path();
    }

    @Test
    void fortyThousandAnagramsOfEachOther() {
        List<String> words = List.of("");
        for (char letter = 'a'; letter <= 'h'; letter++) {
            char added = letter;
            words = words.stream()
                    .flatMap(word -> IntStream.rangeClosed(0, word.length())
                            .mapToObj(at ->
                                    new StringBuilder(word).insert(at, added).toString()))
                    .toList();
        }
        words = Stream.concat(words.stream(), Stream.of("zzzzzzzz")).toList();

        assertThat(solve("abcdefgh", "hgfedcba", words, Move.ANAGRAM).steps()).isEqualTo(1);
        assertThat(solve("zzzzzzzz", "hgfedcba", words, Move.ANAGRAM).found()).isFalse();
    }

    @Test
    void moreLaddersThanALongCanCount() {
        List<String> words = Shapes.diamonds(70);
        ShortestLadders ladders = solve(words.get(0), words.get(280), words, Move.CHANGE);

        RankedLadders ranked = rank(ladders);

        assertThat(ranked.count()).isEqualTo(BigInteger.TWO.pow(70));
        BigInteger offset = BigInteger.valueOf(Long.MAX_VALUE);
        assertThat(ranked.page(Long.MAX_VALUE, 2))
                .containsExactly(throughDiamonds(words, offset), throughDiamonds(words, offset.add(BigInteger.ONE)));
        assertThat(RankedLadders.of(ladders.graph(), 22)).isPresent();
        assertThat(RankedLadders.of(ladders.graph(), 21)).isEmpty();
    }

    @Test
    void oneLadderBesideBillionsOfWaysIntoADeadEnd() {
        List<String> ladder = new ArrayList<>(List.of(letter(0).repeat(3)));
        for (int i = 0; i < 50; i++) {
            String from = letter(i == 0 ? 0 : 999 + i);
            String to = letter(1000 + i);
            ladder.addAll(List.of(from + from + to, to + from + to, to.repeat(3)));
        }
        List<String> words = Stream.concat(Shapes.diamonds(40).stream(), ladder.stream())
                .distinct()
                .toList();

        RankedLadders ranked = rank(solve(ladder.get(0), ladder.get(150), words, Move.CHANGE));

        assertThat(ranked.count()).isEqualTo(1);
        assertThat(ranked.page(0, 10)).containsExactly(ladder);
    }

    @Test
    void differentClustersTakeLinearWorkUpToTheirLimit() {
        List<String> clusters = IntStream.range(0, 1_000_000)
                .mapToObj(i -> "" + (char) ('\u4e00' + i / 50) + (char) ('\u0300' + i % 50))
                .toList();
        List<String> most = clusters.subList(0, TooManyLettersException.LIMIT);
        Language chinese = Language.of("zh");
        Function<List<String>, WordGraph> index = words -> named
                ? Lists.named(words, chinese, word -> 1)
                : Lists.own(words, chinese, Set.of(Move.CHANGE), Budget.UNLIMITED);

        SearchGraph graph = new SearchGraph(
                new CountingSubgraph(index.apply(most), Rules.CLASSIC, NEIGHBORS_PER_WORD * most.size()),
                clusters.get(999_999),
                most.get(7));

        assertThat(BidirectionalBfs.search(graph).steps()).isEqualTo(1);
        assertThatExceptionOfType(TooManyLettersException.class).isThrownBy(() -> index.apply(clusters));
    }

    @Test
    void tenTimesTheWordsAllocateAboutTenTimesTheBytes() {
        IntToLongFunction ofGroups = size -> {
            List<String> words = new ArrayList<>(List.of("bc!"));
            Stream.of("aa", "ac", "bc").forEach(prefix -> words.addAll(Shapes.group(prefix, size)));
            return Allocation.of(
                    () -> rank(solve("aa?", "bc!", words, Move.CHANGE)).page(0, 5));
        };
        IntToLongFunction ofChain = size -> {
            List<String> chain = Shapes.chain(size);
            return Allocation.of(() -> rank(solve(chain.get(0), chain.get(size), chain, Move.CHANGE))
                    .page(0, 5));
        };

        assertThat(ofGroups.applyAsLong(20_000)).isLessThan(15 * ofGroups.applyAsLong(2_000));
        assertThat(ofChain.applyAsLong(20_000)).isLessThan(15 * ofChain.applyAsLong(2_000));
    }

    /** The bits of a ladder's rank say which side of each diamond it takes. */
    private static List<String> throughDiamonds(List<String> words, BigInteger rank) {
        List<String> ladder = new ArrayList<>(words.subList(0, 1));
        for (int diamond = 0; diamond < 70; diamond++) {
            ladder.add(words.get(4 * diamond + (rank.testBit(69 - diamond) ? 2 : 1)));
            ladder.addAll(words.subList(4 * diamond + 3, 4 * diamond + 5));
        }
        return ladder;
    }

    private ShortestLadders solve(String begin, String target, List<String> words, Move move) {
        WordGraph graph = named
                ? Lists.named(words, Language.NONE, word -> 1)
                : Lists.own(words, Language.NONE, Set.of(move), Budget.UNLIMITED);
        return BidirectionalBfs.search(new SearchGraph(
                new CountingSubgraph(
                        graph, new Rules(Set.of(move), List.of(), 5, false), NEIGHBORS_PER_WORD * words.size()),
                begin,
                target));
    }

    private static RankedLadders rank(ShortestLadders ladders) {
        return RankedLadders.of(ladders.graph(), 100).orElseThrow();
    }
}
