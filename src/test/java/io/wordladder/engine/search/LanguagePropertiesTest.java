package io.wordladder.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * Writes the oracle's words in a language, letter for letter, each time in any of the ways that mean that letter. The
 * ladders must be the oracle's, in the list's spelling.
 */
class LanguagePropertiesTest {
    /** Six letters of each language, which stay apart in any order. A slash parts the ways to write one. */
    private static final Map<String, String> LETTERS = Map.of(
            "hi", "क का कि क्ष मी म",
            "tr", "i/İ ı/I ş/Ş s/S ｏ/o ö/Ö",
            "fr", "e/É/è/e\u0302 c/ç a/À o/ô u/Ü t",
            "es", "n/N ñ/Ñ/n\u0303 a/á u/ü/Ú e o",
            "el", "σ/ς α/Ά ι/ϊ/ΐ ο/ό λ ν",
            "he", "מ/ם/מָ כ/ך ש/שׁ א ל ו/וֹ",
            "hr", "nj/NJ/ǌ dž/Dž lj č/Č c o",
            "hu", "dzs/DZS gy ny a á/Á k",
            "ko", "강/\u1100\u1161\u11bc 간 가 물 말 아");

    @Property(seed = "11", tries = 2000)
    void laddersAreThoseOverListsOfLetters(@ForAll(supplier = Case.Any.class) Case plain, @ForAll long seed) {
        Random random = new Random(seed);
        String tag = LETTERS.keySet().stream().sorted().toList().get(random.nextInt(LETTERS.size()));
        Language language = Language.of(tag);
        Map<Integer, String[]> ways = new HashMap<>();
        UnaryOperator<String> write = word -> language.normalize(
                word.codePoints()
                        .mapToObj(letter -> ways.computeIfAbsent(
                                letter,
                                unused -> LETTERS.get(tag)
                                        .split(" ", -1)[ways.size()]
                                        .split("/")))
                        .map(choices -> choices[random.nextInt(choices.length)])
                        .collect(Collectors.joining()),
                64);
        Map<String, String> spellings = new HashMap<>();
        List<String> entries = new ArrayList<>();
        for (String word : plain.words()) {
            entries.add(write.apply(word));
            spellings.merge(word, entries.get(entries.size() - 1), BinaryOperator.minBy(Oracle.BY_CODE_POINTS));
        }
        WordGraph graph = plain.named()
                ? Lists.named(
                        List.copyOf(spellings.values()),
                        language,
                        spelling -> spellings.keySet().stream()
                                .filter(word -> spellings.get(word).equals(spelling))
                                .mapToInt(plain.rarities()::get)
                                .sum())
                : Lists.own(entries, language, plain.moves(), Budget.UNLIMITED);
        String begin = write.apply(plain.begin());
        spellings.putIfAbsent(plain.begin(), begin);
        Rules rules = new Rules(plain.moves(), plain.avoid().stream().map(write).toList(), plain.maxRarity(), false);

        ShortestLadders ladders = BidirectionalBfs.search(
                new SearchGraph(new Subgraph(graph, rules, Budget.UNLIMITED), begin, write.apply(plain.target())));

        List<List<String>> expected = new Oracle(plain)
                .ladders(plain.begin()).stream()
                        .map(ladder -> ladder.stream().map(spellings::get).toList())
                        .sorted(Comparator.comparing(ladder -> String.join("\n", ladder), Oracle.BY_CODE_POINTS))
                        .toList();
        assertThat(RankedLadders.of(ladders.graph(), 100).orElseThrow().page(0, Integer.MAX_VALUE))
                .isEqualTo(expected);
        if (!plain.named() && !expected.isEmpty()) {
            assertThat(ladders.path()).isEqualTo(expected.get(0));
        }
        Statistics.collect(expected.size() > 1);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share >= 15));
    }
}
