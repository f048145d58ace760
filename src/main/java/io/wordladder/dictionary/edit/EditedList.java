package io.wordladder.dictionary.edit;

import io.wordladder.dictionary.file.Corrections;
import io.wordladder.dictionary.file.Corrections.Correction;
import io.wordladder.dictionary.file.ListSettings;
import io.wordladder.dictionary.file.TextFile;
import io.wordladder.dictionary.file.WordFile;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.words.Language;
import io.wordladder.text.Plural;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A list's words, after its file has been read and the files that its settings name have been applied. */
public final class EditedList {

    /** It is changed in place. */
    public final WordFile file;

    private final ListSettings settings;
    private final Language language;
    private final Map<String, Integer> rarities;
    private final Map<String, Corrections> corrections = new HashMap<>();
    private final Map<String, Boolean> correctedEnds = new HashMap<>();
    private final Set<String> hidden = new HashSet<>();
    private final @Nullable Set<String> markedEnds;

    /** The list's spelling of each word, by the word's letters. It is filled only if there are corrections. */
    private final Map<String, String> spellings = new HashMap<>();

    public EditedList(TextFile text, ListSettings settings, boolean bundled) {
        this.settings = settings;
        language = settings.language();
        for (String edit : List.of("remove", "add", "hide")) {
            corrections.compute(
                    edit,
                    (key, none) -> readEdit(edit, path -> Corrections.read(path, settings, text.maxWordLength())));
        }
        SpellingChecker checker = readEdit("spelling", dic -> new SpellingChecker(dic, language));
        boolean columnIsForCorrections =
                bundled || corrections.values().stream().anyMatch(Corrections::neededWordColumn);
        file = WordFile.read(text, settings, columnIsForCorrections, checker == null ? word -> true : checker::accepts);
        rarities = file.rarities();
        if (checker != null) {
            report(checker);
        }
        correct("remove", this::remove, "dropped");
        correct("add", this::add, "listed or changed");
        correct("hide", this::hide, "hid");
        requireWords("remove", "it removes every word of the list");
        Set<String> keys = file.puzzleEnds();
        if (keys != null) {
            markedEnds = wordsThat(word -> keys.contains(language.key(word)));
        } else {
            markedEnds = checker == null ? null : wordsThat(word -> isWellKnown(word) && checker.isOwnRoot(word));
        }
    }

    /** The words that are never an end are those that {@code hide} has named. */
    public PuzzleEnds puzzleEnds() {
        return new PuzzleEnds(markedEnds, correctedEnds, hidden);
    }

    /** About how much heap the clues and the marks of ends take. */
    public long bytesBesideWords() {
        long entries = (markedEnds == null ? 0L : markedEnds.size())
                + correctedEnds.size()
                + file.clues().size();
        return HeapSize.HASH_ENTRY * entries
                + HeapSize.ofTexts(file.clues().keySet())
                + HeapSize.ofTexts(file.clues().values());
    }

    /** Reads the file that a setting names, or returns null if it is not given. A fault gets the setting's name. */
    private <T> @Nullable T readEdit(String edit, Function<Path, T> reader) {
        Path path = settings.editFiles().get(edit);
        try {
            return path == null ? null : reader.apply(path);
        } catch (WordFileException unusable) {
            throw unusable.inSetting(settings.key(edit));
        }
    }

    private void report(SpellingChecker checker) {
        requireWords("spelling", "the checker accepts no word of the list");
        file.remarks().add("spelling dropped " + Plural.of(checker.rejected(), "entry", "entries"));
        String doubt = checker.doubt();
        if (doubt != null) {
            file.warnings().add(settings.warning(doubt, "spelling", "a checker for this language, with its own .aff"));
        }
    }

    private void requireWords(String edit, String problem) {
        Path path = settings.editFiles().get(edit);
        if (path != null && rarities.isEmpty()) {
            throw new WordFileException(path, problem, "Name another file.").inSetting(settings.key(edit));
        }
    }

    /** Applies each word of an edit's file. The correction returns whether it changed anything. */
    private void correct(String edit, Predicate<Correction> correction, String verb) {
        Corrections given = corrections.get(edit);
        if (given == null) {
            return;
        }
        if (spellings.isEmpty()) {
            rarities.keySet().forEach(word -> spellings.put(language.key(word), word));
        }
        // A word that is repeated takes its lowest rarity, as in a list, so that one is applied last.
        List<Correction> rarestFirst = new ArrayList<>(given.words());
        rarestFirst.sort(Comparator.comparingInt(word -> -Objects.requireNonNullElse(word.rarity(), 0)));
        Set<String> changed = new HashSet<>();
        for (Correction word : rarestFirst) {
            if (correction.test(word)) {
                changed.add(language.key(word.word()));
            }
        }
        file.remarks().add(edit + " " + verb + " " + Plural.of(changed.size(), "word") + given.remarks());
    }

    private boolean remove(Correction correction) {
        String listed = spellings.remove(language.key(correction.word()));
        return listed != null && rarities.remove(listed) != null;
    }

    private boolean add(Correction correction) {
        String word = spellings.computeIfAbsent(language.key(correction.word()), key -> correction.word());
        Integer before = rarities.get(word);
        Integer rarity =
                correction.rarity() != null ? correction.rarity() : Objects.requireNonNullElse(before, Rarity.RARE);
        rarities.put(word, rarity);
        if (correction.puzzleEnd() != null) {
            correctedEnds.put(word, correction.puzzleEnd());
        }
        boolean hasClue = !correction.clue().isEmpty();
        if (hasClue) {
            file.clues().put(language.key(word), correction.clue());
        }
        return !rarity.equals(before) || correction.puzzleEnd() != null || hasClue;
    }

    /** A word that is not listed is noted too, since a clue may have it. */
    private boolean hide(Correction correction) {
        String word = spellings.getOrDefault(language.key(correction.word()), correction.word());
        return hidden.add(word) && rarities.replace(word, Rarity.OBSCURE) != null;
    }

    private boolean isWellKnown(String word) {
        return rarities.getOrDefault(word, Rarity.OBSCURE) <= Rarity.WELL_KNOWN;
    }

    private Set<String> wordsThat(Predicate<String> test) {
        return rarities.keySet().stream().filter(test).collect(Collectors.toSet());
    }
}
