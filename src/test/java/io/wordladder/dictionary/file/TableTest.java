package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Allocation;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Columns are known by their names. In these tests a slash is a line break, and the result is each word with its
 * rarity.
 */
class TableTest {
    /** Each of the first four ranks has a rarity of its own, so the result shows the ranking. */
    private static final Bands ONE_EACH = new Bands(List.of(1, 2, 3, 4));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cat,cot,cog,dog                                             | cat1 cog1 cot1 dog1
        1.,cat/2.,cot/3.,cog                                        | cat1 cog3 cot2
        cat,1/cot,2/cog,3/dog,4/dig,5/pig,6                         | cat1 cog3 cot2 dig5 dog4 pig5
        Week,Word/1,cat/1,cot/9,dig                                 | cat1 cot1 dig1
        Word,Week/cat,1/cot,1/dig,9                                 | cat1 cot1 dig1
        Set,Word/1,cat/2,cot                                        | cat1 cot1
        ID,Term,Length/7,cat,3/8,cold,4                             | cat1 cold1
        Rank,Word,Kind,Frequency/1,cat,n,7/2,cot,n,900              | cat2 cot1
        word,rank/cat,20/cot,10                                     | cat2 cot1
        rarity,word/4,cat/2,cot                                     | cat4 cot2
        word,count,rarity/cat,900,3/cot,7,1                         | cat3 cot1
        word,uses/cat,7/cot,900                                     | cat2 cot1
        No.,Words/1,cat/2,cot/3,cog                                 | cat1 cog3 cot2
        Puzzle-End,rarity,word/yes,2,snark/,3,boojum                | boojum3 snark2
        word,reason/gush,too wet/ooze,slimy                         | gush1 ooze1
        Week 1/cat/cot//Week 2/dog                                  | cat1 cot1 dog1
        Word,Grade/cat,1/Word,Grade/cot,2                           | cat1 cot1
        week,12/cat,900/set,70                                      | cat1 set2 week3
        """)
    void aTableReadsAlikeHoweverItIsSaved(String table, String expected) {
        boolean hasHeader = table.matches("(?i)[^/]*(word|term).*");
        for (String separator : table.contains("too wet")
                ? List.of(",", ";", "\t")
                : table.contains("/,") ? List.of(",", ";", "\t", ", ") : List.of(",", ";", "\t", ", ", " ")) {
            for (String title :
                    hasHeader && !table.contains("/,") ? List.of("", "Our spelling words//") : List.of("")) {
                String text = (title + table).replace(",", separator);
                for (String saved : List.of(
                        text.replace("/", "\n"),
                        "\ufeff" + text.toUpperCase(Locale.ROOT).replace("/", "\r\n\r\n") + "\r\n",
                        text.replace("/", "\r"))) {
                    for (String name : List.of("list.csv", "list.txt")) {
                        assertThat(words(name, saved.getBytes(UTF_8), null))
                                .as("%s: %s", name, saved)
                                .isEqualTo(expected);
                    }
                }
                assertThat(words("list.txt", ("\ufeff" + text.replace("/", "\r\n")).getBytes(UTF_16LE), null))
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1) cat/2) cot/3) cog                                                  | cat1 cog3 cot2
        Spelling words/1.cat/2.cot/Week 2/1.cog                               | cat1 cog3 cot2
        1. ice cream/2. cot/3. cog                                            | cog3 cot2 ice cream1
        [{"word": "cat", "clue": "A pet"}, {"Word": "cot"}]                   | cat1 cot1
        [{"rank": 2, "word": "cat"}, {"word": "cot", "rank": 1}]              | cat2 cot1
        {"about": "mine", "words": {"three": ["cat"], "four": ["cold"]}}      | cat1 cold1
        {"tags": ["pets"], "words": [{"term": "cat"}], "version": 2}          | cat1
        {"words": 7, "cat": 9}                                                | cat1 words2
        term,a period of time/cat,a small pet                                 | cat1 term1
        cat,a small pet/word,a unit of speech                                 | cat1 word1
        team/term/tram                                                        | team1 term1 tram1
        word,ward,wart                                                        | ward1 wart1 word1
        word count/1 cat 7/2 cot 900                                          | cat2 cot1
        word/cat,7/cot,900                                                    | cat2 cot1
        """)
    void soDoTheOtherShapes(String text, String expected) {
        assertThat(words("list.csv", text.replace('/', '\n').getBytes(UTF_8), null))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cat cot cog dog/dig pig pin pan/fan fat hat hot | all       | cat1 cog1 cot1 dig1 dog1 fan1 fat1 hat1 hot1 pan1 pig1 pin1
        cat, cot, cog/dog, dig, pig                     | ALL       | cat1 cog1 cot1 dig1 dog1 pig1
        a and away big/can come down/to the in          | all       | a1 and1 away1 big1 can1 come1 down1 in1 the1 to1
        cat cot cog/cat cot dot/cat cot cut             | all       | cat1 cog1 cot1 cut1 dot1
        cat/dog/cot,cog/dig                             | all       | cat1 cog1 cot1 dig1 dog1
        cat;chat/dog;chien                              | 2         | chat1 chien1
        Wort;Bedeutung/Hund;dog/Maus;mouse              | wort      | hund1 maus1
        cat,1/dog,2                                     | 1         | cat1 dog1
        ward/word/worm                                  | all       | ward1 word1 worm1
        [{"en": "cat", "fr": "chat"}]                   | fr        | chat1
        kind,token,uses/n,cat,7/n,cot,9                 | token     | cat2 cot1
        """)
    void whatCouldBeReadInTwoWaysIsRefusedWithAdviceThatWorks(String text, String wordColumn, String expected) {
        byte[] bytes = text.replace('/', '\n').getBytes(UTF_8);
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> words("list.csv", bytes, null))
                .satisfies(refusal -> assertThat(refusal.remedy).contains("word-column"));
        assertThat(words("list.csv", bytes, wordColumn)).isEqualTo(expected);
    }

    @Test
    void xmlIsRefusedLikeAnyOtherText() {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Samples.read(
                        "list.txt", "<?xml version=\"1.0\" encoding=\"nonsense\"?>\n<list>\n<w>cat</w>\n</list>"));
    }

    @Test
    void tenTimesTheLinesAllocateAboutTenTimesTheBytes() {
        for (String row : List.of("w%dx,7%1$d", "total,0", "\"w%dx\" a small word")) {
            IntToLongFunction cost = size -> Allocation.of(() -> Samples.read(
                    "list.txt",
                    IntStream.range(0, size).mapToObj(row::formatted).collect(Collectors.joining("\n"))));
            assertThat(cost.applyAsLong(5_000)).isLessThan(13 * cost.applyAsLong(500));
        }
    }

    private static String words(String name, byte[] bytes, String wordColumn) {
        return new TreeMap<>(Samples.read(name, bytes, Samples.settings(Language.NONE, null, ONE_EACH, wordColumn))
                        .rarities())
                .entrySet().stream()
                        .map(word -> word.getKey() + word.getValue())
                        .collect(Collectors.joining(" "));
    }

    @Test
    void aLoneHeaderOverDefinitionsDoesNotMakeThemPhrases() {
        TextFile file = TextFile.decode(
                "glossary.txt",
                "word\ncat a small pet\ndog a loyal animal\npig a farm animal\n".getBytes(UTF_8),
                null,
                64);
        assertThat(WordFile.read(file, Samples.NO_SETTINGS, false, word -> true).rarities())
                .containsOnlyKeys("cat", "dog", "pig");
    }
}
