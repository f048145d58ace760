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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A list's words, after its file has been read and its {@link Edit}s applied. */
public final class EditedList {

    private final Language language;

    private final Map<String, Integer> rarities;
    private final Map<String, String> clues;
    private final Map<String, Boolean> correctedEnds = new HashMap<>();
    private final Set<String> hidden = new HashSet<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<WordFile.Advice> advice;
    /** The keys of the words that the list marks as good ends, or null if it marks none. */
    private final @Nullable Set<String> markedEnds;

    /** The list's spelling of each word, by the word's letters. It is filled only if there are corrections. */
    private final Map<String, String> spellings = new HashMap<>();

    public EditedList(TextFile text, ListSettings settings, Map<Edit, Edit.Source> edits, boolean bundled) {
        language = settings.language();
        Map<Edit, Corrections> corrections = new EnumMap<>(Edit.class);
        edits.forEach((edit, source) -> {
            if (edit != Edit.SPELLING) {
                corrections.put(edit, source.read(path -> Corrections.read(path, settings, text.maxWordLength())));
            }
        });
        Edit.Source spelling = edits.get(Edit.SPELLING);
        SpellingChecker checker = spelling == null ? null : spelling.read(dic -> new SpellingChecker(dic, language));
        boolean columnIsForCorrections =
                bundled || corrections.values().stream().anyMatch(Corrections::neededWordColumn);
        WordFile file = read(text, settings, columnIsForCorrections, checker == null ? word -> true : checker::accepts);
        rarities = file.rarities();
        clues = new HashMap<>(file.clues());
        advice = new ArrayList<>(file.advice());
        remarks.add(file.remarks());
        if (spelling != null && checker != null) {
            report(checker, spelling);
        }

        correct(Edit.REMOVE, corrections, this::remove, "dropped");
        correct(Edit.ADD, corrections, this::add, "listed or changed");
        correct(Edit.HIDE, corrections, this::hide, "hid");
        Edit.Source remove = edits.get(Edit.REMOVE);
        if (remove != null) {
            requireWords(remove, "it removes every word of the list");
        }
        markedEnds = file.puzzleEnds() != null || checker == null ? file.puzzleEnds() : commonRoots(checker);
    }

    /** If word-column is there for a file of corrections, the list's own file takes it only if that is in doubt too. */
    private static WordFile read(
            TextFile text, ListSettings settings, boolean columnIsForCorrections, Predicate<String> isKept) {
        try {
            return WordFile.read(text, columnIsForCorrections ? settings.withoutWordColumn() : settings, isKept);
        } catch (WordFileException refused) {
            if (!columnIsForCorrections || !refused.isInDoubt()) {
                throw refused;
            }
            return WordFile.read(text, settings, isKept);
        }
    }

    /** The clues that the files give, by the key of each word. */
    public Map<String, String> clues() {
        return clues;
    }

    /** The rarity of each word. No two of them have the same letters. */
    public Map<String, Integer> rarities() {
        return rarities;
    }

    /** The words that are never an end are those that {@code hide} has named. */
    public PuzzleEnds puzzleEnds() {
        Set<String> keys = markedEnds;
        Set<String> marked = keys == null
                ? null
                : rarities.keySet().stream()
                        .filter(word -> keys.contains(language.key(word)))
                        .collect(Collectors.toSet());
        return new PuzzleEnds(marked, correctedEnds, hidden);
    }

    /** About how much heap the clues and the marks of ends take. */
    public long bytesBesideWords() {
        long marks = (markedEnds == null ? 0L : markedEnds.size()) + correctedEnds.size();
        long texts = HeapSize.ofTexts(clues.keySet()) + HeapSize.ofTexts(clues.values());
        return HeapSize.HASH_ENTRY * (marks + clues.size()) + texts;
    }

    /** How the list was read, and what each setting changed. */
    public String remarks() {
        return String.join("; ", remarks);
    }

    public List<WordFile.Advice> advice() {
        return advice;
    }

    private void report(SpellingChecker checker, Edit.Source source) {
        requireWords(source, "the checker accepts no word of the list");
        remarks.add("spelling dropped " + Plural.of(checker.rejected(), "entry", "entries"));
        String doubt = checker.doubt();
        if (doubt != null) {
            advice.add(new WordFile.Advice(doubt, "spelling", "a checker for this language, with its own .aff"));
        }
    }

    private void requireWords(Edit.Source source, String problem) {
        if (rarities.isEmpty()) {
            throw new WordFileException(source.file(), problem, "Name another file.").inSetting(source.key());
        }
    }

    /** Applies each word of an edit's file. The correction returns whether it changed anything. */
    private void correct(Edit edit, Map<Edit, Corrections> files, Predicate<Correction> correction, String verb) {
        Corrections corrections = files.get(edit);
        if (corrections == null) {
            return;
        }
        if (spellings.isEmpty()) {
            rarities.keySet().forEach(word -> spellings.put(language.key(word), word));
        }

        // A word that is repeated takes its lowest rarity, as in a list, so that one is applied last.
        List<Correction> rarestFirst = corrections.words().stream()
                .sorted(Comparator.comparingInt(word -> -Objects.requireNonNullElse(word.rarity(), 0)))
                .toList();
        Set<String> changed = new HashSet<>();
        for (Correction word : rarestFirst) {
            if (correction.test(word)) {
                changed.add(language.key(word.word()));
            }
        }
        remarks.add(edit.label() + " " + verb + " " + Plural.of(changed.size(), "word") + corrections.remarks());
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
        if (!correction.clue().isEmpty()) {
            clues.put(language.key(word), correction.clue());
        }
        return !rarity.equals(before)
                || correction.puzzleEnd() != null
                || !correction.clue().isEmpty();
    }

    private boolean hide(Correction correction) {
        String listed = spellings.get(language.key(correction.word()));
        if (listed == null) {
            return false;
        }
        rarities.put(listed, Rarity.OBSCURE);
        return hidden.add(listed);
    }

    private Set<String> commonRoots(SpellingChecker checker) {
        return rarities.entrySet().stream()
                .filter(word -> word.getValue() <= Rarity.WELL_KNOWN && checker.isOwnRoot(word.getKey()))
                .map(word -> language.key(word.getKey()))
                .collect(Collectors.toSet());
    }
}
