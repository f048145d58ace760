package io.wordladder.dictionary.file;

import static io.wordladder.dictionary.file.Samples.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The plainest files, as people save them, and those that must be refused. */
class WordFileTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "café\ncold\nwarm\n",
                "\ufeffwarm\r\ncold\r\ncafé",
                "café\rcold\rwarm\r",
                "CAFÉ  \n\n\tCold\u00a0\nwarm\nWarm\n",
                "cafe\u0301\ncold\nwarm",
                "# a \"comment, 12\ncafé\ncold\n  # another\nwarm",
                "word\ncafé\ncold\nwarm",
                "My words\n\nWord\ncafé\ncold\nwarm",
                "Favourites\nword\ncafé\ncold\nwarm",
                "\"word\"\n\"café\"\n\"\"\n\"cold\"\n\"# so, a comment\"\n\"warm\"",
                "café,,\n,,\ncold,,\nwarm,,",
                "café,10\ncold;20\nwarm\t30",
                "café 10\ncold   20\n\"warm\" \"30\"",
                "sep=;\nWORD;COUNT\ncafé;1\n;\ncold;2\nwarm;3",
                "Word counts, 2026,\nExported today\n,\n\"Word\", \"Times used\"\n\"café\", \"1,234\"\n"
                        + "cold,7.0\nwarm,0",
                ",word,count,note\n,café,1 234,\"a, b\"\n,cold,1.234.567,\n,warm,3,x",
                "word,rarity\ncafé,1\ncold,1\nwarm,4\nWarm,1"
            })
    void filesAsPeopleSaveThemHoldTheSameWords(String text) {
        assertThat(lines(read("list.csv", text))).containsExactly("café,1", "cold,1", "warm,1");
    }

    @Test
    void utf16NeedsOnlyItsMark() {
        for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
            byte[] bytes = "\ufeffword\trarity\r\n사랑\t2\r\n𠀀\t5\r\n".getBytes(charset);

            assertThat(lines(read("list.txt", bytes, Samples.NO_SETTINGS))).containsExactly("사랑,2", "𠀀,5");
        }
    }

    @Test
    void wordIsAWordWhereItCannotBeAHeader() {
        assertThat(read("list.txt", "ward\nword\nworm").rarities()).containsOnlyKeys("ward", "word", "worm");
        assertThat(read("list.csv", "ward,9\nword,8").rarities()).containsOnlyKeys("ward", "word");
        assertThat(read("list.csv", "word\nward\nword").rarities()).containsOnlyKeys("ward", "word");
    }

    @Test
    void aTextFileLosesNoEntryToALaterHeader() {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> read("list.txt", "cold 10\nword n/a\nwarm 20"))
                .withMessageContaining("line 2");
    }

    @Test
    void aPhraseNeedsQuotesOrASeparator() {
        assertThat(read("list.txt", "\"ice cream\"\ntea").rarities()).containsOnlyKeys("ice cream", "tea");
        assertThat(read("list.csv", "ice cream,10\ntea,20").rarities()).containsOnlyKeys("ice cream", "tea");
    }

    @Test
    void countsAddUpAndRankTheWordsWithTiesAlphabetical() {
        String tied = IntStream.rangeClosed(2, 65_001)
                .mapToObj(i -> Samples.word(165_003 - i) + " 10\n")
                .collect(Collectors.joining());

        WordFile file = read("list.txt", "z 6\n" + tied + "Z 6");

        assertThat(file.rarities().get("z")).isEqualTo(1);
        assertThat(IntStream.of(4_000, 4_001, 11_000, 11_001, 40_000, 40_001, 65_000, 65_001)
                        .map(rank -> file.rarities().get(Samples.word(100_000 + rank))))
                .containsExactly(1, 2, 2, 3, 3, 4, 4, 5);
    }

    @Test
    void remarksOnWhatMakesOddLadders() {
        assertThat(read("list.txt", "Paris\nParis's\ncat's\ncat\nदिल").remarks().toString())
                .contains("2 entries were capitalised, 2 held punctuation");
    }

    static Stream<Arguments> doubtfulFiles() {
        return Stream.of(
                arguments("cold\ncafé\n".getBytes(ISO_8859_1), 2, "UTF-8"),
                arguments("cold\n".getBytes(UTF_16LE), 1, "byte order mark"),
                doubtful("cold\nwa\0rm", 2, "a NUL byte"),
                doubtful("cold\ncaf\ufffd", 2, "lost a letter"),
                doubtful("", 1, "no words"),
                doubtful("# nothing\nword,count\n", 2, "no words"),
                doubtful("\ncold,1\nwarm,5", 2, "counts or rarities"),
                doubtful("word,rarity\ncold,6", 2, "not a rarity"),
                doubtful("cold,10\nwarm", 2, "has no number"),
                doubtful("cold\nwarm,10", 2, "has a number"),
                doubtful("cold;0,5\nwarm;0.5\nhot;0.7", 1, "like the other numbers"),
                doubtful("cold\nice cream", 2, "2 cells"),
                doubtful("cold,10\nwarm,many\nhot,20", 2, "not a count"),
                doubtful("1\tcat\n2\tcot\n3\t4 cog", 3, "word or to its count"),
                doubtful("cold,10\nwarm,20\nTotal,30", 3, "total of the rows"),
                doubtful("cold,1,234", 1, "3 '234'"),
                doubtful("cold\n\"warm", 2, "quote"),
                doubtful("ward\nword\nworm", 2, "could be a header"),
                doubtful("cold\nwa\u0007rm", 2, "U+0007"),
                doubtful("a".repeat(65), 1, "word-length limit of 64"));
    }

    @ParameterizedTest
    @MethodSource("doubtfulFiles")
    void whatCannotBeReadForCertainIsRefusedWithFileLineAndRemedy(byte[] bytes, int line, String cause) {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> read("list.csv", bytes, Samples.NO_SETTINGS))
                .withMessageStartingWith("list.csv, line " + line + ": ")
                .withMessageContaining(cause)
                .satisfies(failure -> assertThat(failure.remedy).isNotBlank());
    }

    private static Arguments doubtful(String text, int line, String cause) {
        return arguments(text.getBytes(UTF_8), line, cause);
    }

    private static List<String> lines(WordFile file) {
        return file.rarities().keySet().stream()
                .sorted()
                .map(word -> word + "," + file.rarities().get(word))
                .toList();
    }
}
