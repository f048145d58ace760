package io.wordladder.dictionary.file;

import static io.wordladder.dictionary.file.Samples.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.engine.words.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats of files that people download, their rankings, and their faulty lines. */
class FormatsTest {
    /** One more than rarity 1 holds. The words are in the order of their counts, so only the last has rarity 2. */
    private static final int WORDS = 4_001;

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            %1$s\t%3$.3f|decimals
            %1$s,%3$.4e|decimals
            %1$s %3$s|decimals
            %1$s\t%2$,d|numbers in column 2
            '   %2$d %1$s'|numbers in column 1
            %2$,d %1$s|numbers in column 1
            %4$d %1$s|line-order
            %4$d\t%1$s\t%2$d|numbers in column 3
            """)
    void numbersRankTheWords(String row, String shape) {
        String text =
                lines(i -> String.format(Locale.ROOT, row, word(i), 7 * (WORDS - i), (WORDS - i) / 1000.0, i + 1));

        assertRanked(read("list.txt", text), shape);
    }

    @Test
    void theWholeColumnDecidesAboutThousands() {
        String decimals = lines(i -> (word(i) + ";" + (WORDS - i) / 1000.0).replace('.', ','));
        String thousands = lines(i -> String.format(Locale.GERMANY, "%s;%,d", word(i), WORDS - i));

        assertRanked(read("list.csv", decimals), "decimals");
        assertRanked(read("list.csv", thousands + "stray;0.5"), "1 faulty line");
    }

    @Test
    void jsonHoldsWordsOrCounts() {
        assertRanked(
                read(
                        "list.json",
                        "{"
                                + lines(i -> "\"%s\": %d,".formatted(word(i), WORDS - i))
                                        .replaceAll(",\n$", "}")),
                "JSON");
        assertThat(read(
                                "list.json",
                                "{"
                                        + lines(i -> "\"%s\": 1,".formatted(word(i)))
                                                .replaceAll(",\n$", "}"))
                        .rarities()
                        .values())
                .containsOnly(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CAT a small animal, \"kept\" as a pet [n -S]\nCOT a light bed\nCOG a tooth",
                "word\tdefinition\ncat\ta pet\ncot\ta light bed\ncog\ta tooth",
                "cat,\"a pet, often\"\ncot,a light bed\ncog,a tooth",
                "cat: a pet\ncot: a bed\ncog: a tooth",
                "cat;cot;cog;",
                "Cat, cot, \"cog\"\n",
                "\ufeff[\n  \"cat\",\n  \"COT\", \"\", \"c\\u006fg\"\n]",
                "[\"cat\",\"cot\",\"cog\"]",
                "{\"cat\": 3, \"cot\": 1.5, \"cog\": \"2\"}",
                "3\ncat/MS\ncot\ncog/S\tpo:noun",
                "rank,word,count\n1,cat,9\n2,cot,8\n3,cog,7",
                "ngram,freq,share\ncat,91,0.9\ncot,7,0.07\ncog,3,0.03",
                "Wort\tAnzahl\ncat\t-1.5\ncot\t-2\ncog\t-3",
                "headword,pos,level\ncat,noun,A1\ncot,noun,B2\ncog,,C1",
                "Lemma;POS\ncat;n\ncot;n\ncog;n",
                "word,pos\ncat,noun\ncot,noun\ncog,noun",
                "{\"words\": [\"cat\", \"cot\", \"cog\"]}",
                "[[\"cat\", -3.1], [\"cot\", -5.2], [\"cog\", -6]]",
                "{\"list\": [[\"cat\", 9], [\"cot\", 8], [\"cog\", 7]]}"
            })
    void eachShapeHoldsTheSameWords(String text) {
        assertThat(read("list.txt", text).rarities()).containsOnlyKeys("cat", "cot", "cog");
    }

    @Test
    void aHigherNumberIsCommonerAlsoBelowZero() {
        IntFunction<String> logarithm = i -> String.format(Locale.ROOT, "%.3f", -3 - i / 1000.0);
        String pairs = lines(i -> "[\"%s\", %s],".formatted(word(i), logarithm.apply(i)))
                .replaceAll(",\n$", "");
        // A repeated word must not get the sum of its logarithms.
        String repeated = ",[\"%s\", -9]".formatted(word(0).toUpperCase(Locale.ROOT));

        assertRanked(read("list.json", "[" + pairs + repeated + "]"), "JSON");
        assertRanked(
                read("list.csv", "ngram,log,share\n" + lines(i -> word(i) + "," + logarithm.apply(i) + ",x")),
                "header in line 1");
        assertRanked(
                read(
                        "list.json",
                        "{"
                                + lines(i -> "\"%s\": %d,".formatted(word(i), -1 - i))
                                        .replaceAll(",\n$", "}")),
                "JSON");
    }

    @Test
    void aRareMinusSignAmongCountsIsAFault() {
        assertThat(read("list.csv", "ngram,freq\n" + lines(i -> word(i) + "," + (WORDS - i)) + "odd,-1")
                        .rarities())
                .hasSize(WORDS);
        assertThat(read("list.json", "{" + lines(i -> "\"%s\": 7,".formatted(word(i))) + "\"odd\": -1}")
                        .rarities())
                .hasSize(WORDS);
    }

    @Test
    void phrasesStandAmongWords() {
        assertThat(read("list.txt", "ice\nIce  age\nword play\ntea\nword").rarities())
                .containsOnlyKeys("ice", "ice age", "word play", "tea", "word");
    }

    @Test
    void hunspellNeedsItsCountAndFlagsUnlessItsNameSaysSo() {
        assertThat(read("list.txt", "90\nand/or\ncat").rarities()).containsOnlyKeys("90", "and/or", "cat");
        assertThat(read("list.dic", "90\n\tA licence\nand\\/or\ncat st:cat").rarities())
                .containsOnlyKeys("and/or", "cat");
    }

    @Test
    void aSumUnderRaritiesIsAWord() {
        assertThat(read("list.csv", "word,rarity\nadd,1\nminus,1\nsum,2").rarities())
                .containsEntry("sum", 2);
    }

    @Test
    void aCommaInAWordDoesNotSplitALineOfSpaces() {
        assertThat(read("list.txt", "de 900\n1,80m 151\n" + "la 80\n".repeat(8)).rarities())
                .containsOnlyKeys("de", "1,80m", "la");
    }

    @Test
    void underOnePercentOfTheLinesMayBeFaulty() {
        String sound = IntStream.range(0, 198)
                .mapToObj(i -> "é" + Samples.word(i) + " 10\n")
                .collect(Collectors.joining());
        byte[] broken = (sound + "x 10\ncafé 10").getBytes(UTF_8);
        broken[broken.length - 4] = '?';

        assertThat(read("list.txt", "Title\n" + sound + "x 10\ny 10\ncaf\ufffd 10")
                        .remarks()
                        .toString())
                .contains("2 faulty lines skipped (line 1: ", "line 202: 'caf\ufffd' has lost a letter");
        assertThat(read("list.txt", broken, Samples.NO_SETTINGS).remarks().toString())
                .contains("1 faulty", "lost a letter");
        assertRefused(("Title\n" + sound + "caf\ufffd 10").getBytes(UTF_8), "too many to skip");
        assertRefused((lines(FormatsTest::word) + "café").getBytes(ISO_8859_1), "another encoding");
    }

    @Test
    void columnsOfWordsAreRefused() {
        for (String row : List.of("%s\tchat", "%s chat", "%s, chat, chien")) {
            assertRefused(lines(i -> row.formatted(word(i))).getBytes(UTF_8), "no header says which are words");
        }
    }

    @Test
    void theOperatorChoosesTheRanking() {
        String scores = lines(i -> word(i) + ";50") + "rare;20";

        assertThat(read("list.txt", scores).warnings()).anyMatch(warning -> warning.contains("list.ranking to scores"));
        assertThat(read("list.txt", lines(i -> word(i) + ";" + (WORDS - i))).warnings())
                .isEmpty();
        WordFile scored = readWith(scores, Samples.settings(Language.NONE, Ranking.SCORES, null, null));
        assertThat(scored.warnings()).isEmpty();
        assertThat(scored.rarities())
                .containsEntry(word(0), 1)
                .containsEntry(word(WORDS - 1), 1)
                .containsEntry("rare", 2);
        assertRanked(
                readWith(lines(FormatsTest::word), Samples.settings(Language.NONE, Ranking.LINE_ORDER, null, null)),
                "line-order");
    }

    @Test
    void theCommonestThenFirstSpellingStandsForItsLetters() {
        ListSettings french = Samples.settings(Language.of("fr"), null, null, null);

        assertThat(readWith("cote 8\ncôté 9\nmère 7\nmere 7", french).rarities())
                .containsOnlyKeys("côté", "mere");
        assertThat(readWith("word,rarity\ncote,3\ncôté,2\ncôte,2", french).rarities())
                .isEqualTo(Map.of("côte", 2));
    }

    /** Alphabetical order is the reverse of the numbers' order. */
    private static String word(int index) {
        return Samples.word(9_999 - index);
    }

    private static String lines(IntFunction<String> line) {
        return IntStream.range(0, WORDS).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static void assertRanked(WordFile file, String remark) {
        assertThat(file.remarks().toString()).contains(remark);
        assertThat(List.copyOf(file.rarities().keySet()))
                .isEqualTo(lines(FormatsTest::word).lines().toList());
        assertThat(file.rarities()).containsEntry(word(WORDS - 2), 1).containsEntry(word(WORDS - 1), 2);
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> read("list.txt", bytes, Samples.NO_SETTINGS))
                .withMessageContaining(cause);
    }

    private static WordFile readWith(String text, ListSettings settings) {
        return read("list.txt", text.getBytes(UTF_8), settings);
    }
}
