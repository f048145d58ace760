package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.Services;
import io.wordladder.engine.Internals;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CluesTest {
    private final DictionaryGraph american = Internals.of(Lists.bundled().find("en-us"));
    private final Map<String, String> clues =
            BundledTables.clues(Language.NONE, Set.of()).table().get();

    private static List<String> wordsOf(String clue) {
        return List.of(clue.toLowerCase(Locale.ROOT).split("[^a-z]+"));
    }

    private Stream<String> shownWords(int shortest, int longest, int maxRarity) {
        return IntStream.rangeClosed(shortest, longest)
                .flatMap(american::numbersOfLength)
                .filter(word -> american.rarity(word) <= maxRarity && !american.isHidden(word))
                .mapToObj(american::word);
    }

    @Test
    void eachEasyWordOfTwoToFiveLettersHasOne() {
        assertThat(shownWords(2, 5, 3)).allMatch(clues::containsKey);
    }

    @Test
    void eachLongerEverydayWordHasOneUnlessItIsUnwelcome() {
        Set<String> unwelcome = Set.copyOf(BundledTables.UNWELCOME.get());
        assertThat(shownWords(6, 30, 1)).allMatch(word -> clues.containsKey(word) != unwelcome.contains(word));
    }

    @Test
    void theOthersAreForWellKnownWordsDaysMonthsAndContractions() {
        Set<String> listed =
                Stream.concat(shownWords(2, 5, 3), shownWords(6, 30, 2)).collect(Collectors.toSet());
        assertThat(clues).containsKeys("Wednesday", "February", "don't", "I'm");
        assertThat(clues.keySet()).allMatch(word -> listed.contains(word) || word.matches("[A-Z][a-z]+|.*'.*"));
    }

    @Test
    void aClueIsOneShortLineWithNoHiddenWord() {
        Set<String> hidden = Set.copyOf(BundledTables.hiddenWords());
        assertThat(clues.values())
                .allMatch(clue -> clue.matches("\\S.{1,68}\\S"))
                .allMatch(clue -> Collections.disjoint(wordsOf(clue), hidden));
    }

    /** A worksheet leaves such words out, so they must not come back in the clue of an innocent one. */
    @Test
    void onlyAWordThatIsNotForSchoolHasSuchAWordInItsClue() {
        Set<String> unfit = Set.copyOf(BundledTables.NOT_FOR_SCHOOL.get());
        assertThat(clues.entrySet())
                .filteredOn(clue ->
                        !unfit.contains(clue.getKey()) && !Collections.disjoint(wordsOf(clue.getValue()), unfit))
                .isEmpty();
    }

    @Test
    void noClueHoldsItsWordOrThatWordsStem() {
        assertThat(clues.entrySet())
                .filteredOn(clue -> wordsOf(clue.getValue()).stream()
                        .anyMatch(word -> !Collections.disjoint(stems(word), stems(clue.getKey()))))
                .isEmpty();
    }

    /** The word, and each listed word of three letters or more that a regular ending makes into it. */
    private Set<String> stems(String word) {
        Stream<String> shortened = Stream.of(
                        "s$/", "es$/", "ies$/y", "ed$/", "ed$/e", "ied$/y", "ing$/", "ing$/e", "(.)\\1(ed|ing)$/$1")
                .map(rule -> rule.split("/", -1))
                .map(rule -> word.replaceFirst(rule[0], rule[1]));
        return Stream.concat(Stream.of(word), shortened.filter(stem -> stem.length() > 2 && clues.containsKey(stem)))
                .collect(Collectors.toSet());
    }

    @Test
    void noTwoWordsHaveOneClue() {
        assertThat(clues.values().stream()
                        .map(clue -> clue.toLowerCase(Locale.ROOT))
                        .distinct()
                        .count())
                .isEqualTo(clues.size());
    }

    @Test
    void aFileGivesAndReplacesCluesAndLeavesTheHashAlone(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("pets.csv"), "word,clue\nchât,Il ronronne\nchien,\n");
        Files.writeString(folder.resolve("bare.csv"), "word\nchât\nchien\n");
        Files.writeString(folder.resolve("add.csv"), "word,clue\ncat,Our class pet\n");
        Files.writeString(folder.resolve("hide.txt"), "clouds\npig\n");
        Dictionaries lists =
                Lists.load(folder, Map.of("pets.language", "fr", "en.add", "add.csv", "en.hide", "hide.txt"));

        assertThat(Stream.of("chat", "chien").map(lists.find("pets").clues()::of))
                .containsExactly("Il ronronne", null);
        assertThat(lists.find("pets").sha256()).isEqualTo(lists.find("bare").sha256());
        assertThat(clues.get("rain")).contains("clouds");
        assertThat(Stream.of("cat", "dog", "pig", "rain").map(lists.find("en").clues()::of))
                .containsExactly("Our class pet", clues.get("dog"), null, null);
    }

    @Test
    void aWordThatIsHiddenShowsInNoClueAndNoExampleEvenIfItIsNotListed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("remove.txt"), "pet\n");
        Files.writeString(folder.resolve("hide.txt"), "pet\ncat\n");
        Dictionaries lists = Lists.load(folder, Map.of("en.remove", "remove.txt", "en.hide", "hide.txt"));
        Services services = new Services(lists, Map.of());
        Function<Boolean, String> sheet =
                showHidden -> services.worksheet(Map.of("dictionary", "en", "seed", "a", "showHidden", showHidden))
                        .replaceAll("<[^>]*>", "");

        assertThat(clues.get("guppy")).contains("pet");
        assertThat(lists.require("en").clues().of("guppy")).isNull();
        assertThat(sheet.apply(true)).contains("cat");
        assertThat(sheet.apply(false)).doesNotContain("cat");
    }
}
