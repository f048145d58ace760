package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Allocation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

    /** Here an arrow is a tab. */
    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '`', nullValues = "-", textBlock = """
            word,clue/dog,A friend/cat,"A pet/that purrs"/cot,A bed | - | cat1 cot1 dog1
            dog,A friend/cat,"A pet/2. that purrs"/cot,A bed        | - | cat1 cot1 dog1
            dog,"A friend/cat,"A pet"/cot,A bed                     | - | cat1 cot1 dog1
            word,clue/"ice/age",Cold times                          | - | ice age1
            `#,word,rarity/1,cat,1/2,cwm,5`                         | - | cat1 cwm5
            clue;word/Small, furry;cat                              | - | cat1
            cat;A pet, small/dog;A friend/cot;A bed, small          | - | cat1 cot1 dog1
            900→cat→(kat)/50→dog→(dawg)/→cot→(kot)                  | 2 | cat1 cot3 dog2
            rank→word/1→cat/→cot/2→dog                              | - | cat1 cot3 dog2
            word,rarity/cat,1E+00/cot,/dog,2                        | - | cat1 cot5 dog2
            cat|It is a small pet/cot|It is a bed                   | - | cat1 cot1
            cat|9;;;/cot|70;;;/dog|8/dig|6;;;                    | - | cat2 cot1 dig4 dog3
            english;español/cat;un gato/dog;un perro                | - | cat1 dog1
            en;in_use/cat;My cat purrs/dog;My dog barks             | - | cat1 dog1
            cat;pet;my_deck/dog;A friend;my_deck/cot;A bed;my_deck  | - | cat1 cot1 dog1
            cat;A pet;my_deck/dog;A friend;pets                     | - | cat1 dog1
            `#separator:tab/"#k7"→cat→A pet/a$9→dog→A friend`       | 2 | cat1 dog1
            {"0": {"word": "cat"}, "1": {"word": "dog"}}            | - | cat1 dog2
            """)
    void cellsAreCutAsTheRfcSaysAndKeepTheirPlaces(String text, String wordColumn, String expected) {
        assertThat(words("list.txt", bytesOf(text), wordColumn)).isEqualTo(expected);
    }

    @Test
    void aClueWithALineBreakIsOneLine() {
        assertThat(Samples.read("list.csv", "word,clue\r\ncat,\"A pet\r\nthat purrs\"")
                        .clues())
                .isEqualTo(Map.of("cat", "A pet that purrs"));
    }

    /** Each case follows its advice: with a setting, or with the mended text. Either way the words are cat and dog. */
    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '`', nullValues = "-", textBlock = """
            `#guid column:1/k7$Qa!x→Basic→cat→A pet/b%9→Basic→dog→A friend` | 1 'k7$Qa!x', 2 'Basic', 3 'cat' | number of the cell | 3 | -
            Nr;Wort;Sinn/1;cat;Katze/2;dog;Hund          | 1 'Nr', 2 'Wort', 3 'Sinn' | name of the column | Wort | -
            mot;sens/cat;chat/dog;chien                  | 1 'mot', 2 'sens'          | its text if the row is a header | mot | -
            cat=>a pet here/dog=>a friend here           | 1 'cat=>a', 2 'pet'        | put a tab between cells | - | cat→a pet here/dog→a friend here
            cat,1/dog,2/cat,1                            | 1 'cat', 2 '1'             | word,rarity          | - | word,rarity/cat,1/dog,1
            word,count/cat,9/dog,many/cat,8              | 1 'dog', 2 'many'          | Correct or remove this line | - | word,count/cat,9/dog,8
            word,count/,5/,7                             | 1 'word', 2 'count'        | put the words under it | - | word,count/cat,5/dog,7
            {"cat": "A pet", "dog": "A friend"}          | 1 'cat', 2 'A pet'         | number of the cell   | 1 | -
            {"cat": {"fr": "chat"}, "dog": {"fr": "chien"}} | 1 'key', 2 'fr'         | name of the column   | key | -
            {"a": ["cat"], "b": ["dog"]}                 | 1 'a', 2 '[...]'           | under the key "words" | - | {"words": {"a": ["cat"], "b": ["dog"]}}
            [["x1", "cat"], ["x2", "dog"]]               | 1 'x1', 2 'cat'            | number of the cell   | 2 | -
            [{"id": "a", "words": ["cat", "dog"]}]       | has no letters             | join all such lists  | - | ["cat", "dog"]
            ["cat", "dog", true]                         | 'true' is not a word       | remove this entry    | - | ["cat", "dog"]
            """)
    void aRefusalShowsTheCellsAndItsAdviceWorks(
            String text, String shown, String advice, String wordColumn, String mended) {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> words("list.txt", bytesOf(text), null))
                .withMessageContaining(shown)
                .satisfies(refusal -> assertThat(refusal.remedy).contains(advice));

        assertThat(words("list.txt", bytesOf(mended == null ? text : mended), wordColumn))
                .matches("cat\\d dog\\d");
    }

    @Test
    void aColumnThatRepeatsAFewValuesIsNoListOfWords() {
        String kinds = "noun,cat,A small pet\nverb,run,Go fast\n".repeat(15);

        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Samples.read("list.csv", kinds))
                .withMessageContaining("15 of the entries are 'noun'");
    }

    @Test
    void oddEntriesUnderTheNameForWordsAreListedWithAWarning() {
        WordFile file = Samples.read("list.csv", "word,clue\ncat01,A pet\ndog,A friend");

        assertThat(file.rarities()).containsOnlyKeys("cat01", "dog");
        assertThat(file.warnings()).singleElement().asString().contains("'cat01'");
    }

    @Test
    void whatMayBeATitleOverDefinitionsIsPointedOut() {
        assertThat(Samples.read("list.tsv", "Our pets\ncat\tA small pet\ndog\tA good friend")
                        .warnings())
                .containsExactly("'Our pets' may be a title; if it is, start its line with #");
    }

    private static byte[] bytesOf(String text) {
        return text.replace('/', '\n').replace('→', '\t').getBytes(UTF_8);
    }

    @Test
    void xmlIsRefusedLikeAnyOtherText() {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Samples.read(
                        "list.txt", "<?xml version=\"1.0\" encoding=\"nonsense\"?>\n<list>\n<w>cat</w>\n</list>"));
    }

    @Test
    void tenTimesTheLinesAllocateAboutTenTimesTheBytes() {
        for (String row : List.of("%s,7%d", "total,0", "\"%s\" a small word", "%s,\"a quote that is open")) {
            IntToLongFunction cost = size -> Allocation.of(() -> Samples.read(
                    "list.txt",
                    IntStream.range(0, size)
                            .mapToObj(i -> row.formatted(Samples.word(i), i))
                            .collect(Collectors.joining("\n"))));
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
