package io.wordladder.dictionary.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.dictionary.file.AffixFile;
import io.wordladder.dictionary.file.FileName;
import io.wordladder.dictionary.file.Folder;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Unicode;
import io.wordladder.text.Quote;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.analysis.hunspell.Dictionary;
import org.apache.lucene.analysis.hunspell.Hunspell;
import org.apache.lucene.analysis.hunspell.SortingStrategy;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** A Hunspell spelling checker, by way of Lucene. It is large, and is kept only while its list loads. */
final class SpellingChecker {

    private final Hunspell hunspell;
    private final boolean german;
    private final double undefinedFlags;
    private int tested;
    private int rejected;

    SpellingChecker(Path dic, Language language) {
        if (!FileName.of(dic).extension().equals("dic")) {
            throw new WordFileException(
                    dic, "this is not a .dic file", "Name a Hunspell .dic that has its .aff beside it.");
        }
        byte[] stems = Folder.read(dic, Long.MAX_VALUE);
        Path aff = AffixFile.beside(dic);
        byte[] rules = Folder.read(aff, Long.MAX_VALUE);
        AffixFile affixes = new AffixFile(rules);
        undefinedFlags = affixes.shareOfUndefinedFlags(textOf(stems, affixes, aff));
        if (undefinedFlags > 0.5) {
            throw mismatch(
                    aff, "it does not define most of the flags in its .dic, so it is broken or belongs to another");
        }
        german = language.isSet() ? language.code().equals("de") : affixes.isForGerman();
        HunspellFiles files = HunspellFiles.forLucene(rules, stems, Objects.requireNonNull(affixes.charset()));
        try {
            hunspell = new Hunspell(new Dictionary(
                    files.affStream(),
                    List.of(files.dicStream()),
                    /* ignoreCase= */ false,
                    SortingStrategy.inMemory()));
        } catch (IOException | ParseException | RuntimeException broken) {
            // Lucene has many kinds of exception for a malformed file.
            String where = broken instanceof ParseException at
                    ? " near line " + (at.getErrorOffset() - HunspellFiles.ADDED_LINES)
                    : "";
            String cause = Quote.printable(String.valueOf(broken.getMessage()));
            throw mismatch(aff, "it is broken" + where + ", or does not fit its .dic: " + cause);
        }
    }

    /** In the wrong encoding, the checker would reject every word with an accent, and give no sign. */
    private static String textOf(byte[] stems, AffixFile affixes, Path aff) {
        Charset declared = affixes.charset();
        if (declared == null) {
            throw new WordFileException(
                    aff, "its SET line names an unknown encoding", "Convert both files to UTF-8, and write SET UTF-8.");
        }
        // Flags may be raw bytes in any encoding, so only the stems count.
        String asUtf8 = new String(stems, UTF_8).replaceAll("/.*", "");
        long broken = asUtf8.chars().filter(c -> c == 0xFFFD).count();
        long sound = asUtf8.chars().filter(c -> c > 0x7F).count() - broken;
        if (declared.equals(UTF_8) ? broken > sound : (broken == 0 && sound > 0)) {
            String actual = broken > 0 ? "not in UTF-8" : "in UTF-8";
            throw mismatch(aff, "it declares the encoding " + declared + ", but its .dic is " + actual);
        }
        return new String(stems, declared);
    }

    private static WordFileException mismatch(Path aff, String problem) {
        return new WordFileException(aff, problem, "Use the .dic and the .aff of one download, unchanged.");
    }

    /** Tests a word in lower case. A checker itself would pass numbers, and words that are joined by hyphens. */
    boolean accepts(String word) {
        boolean accepted = word.codePoints().allMatch(SpellingChecker::isPartOfALetter)
                && forms(word).anyMatch(hunspell::spell);
        tested++;
        rejected += accepted ? 0 : 1;
        return accepted;
    }

    /** Whether a word is no inflection of another, as far as the checker knows. */
    boolean isOwnRoot(String word) {
        List<String> roots =
                forms(word).flatMap(form -> hunspell.getRoots(form).stream()).toList();
        return roots.isEmpty() || roots.stream().anyMatch(word::equalsIgnoreCase);
    }

    int rejected() {
        return rejected;
    }

    /** Signs that this is the wrong checker for its list, or null if there are none. */
    @Nullable
    String doubt() {
        if (undefinedFlags > 0.1) {
            return "the checker's .aff does not define " + Math.round(100 * undefinedFlags)
                    + "% of the flags in its .dic";
        }
        return 2 * rejected > tested ? "the checker rejects most of the list" : null;
    }

    /** German writes its nouns with a capital. */
    private Stream<String> forms(String word) {
        return german ? Stream.of(word, StringUtils.capitalize(word)) : Stream.of(word);
    }

    private static boolean isPartOfALetter(int character) {
        return Character.isLetter(character)
                || Unicode.isMark(character)
                || Character.getType(character) == Character.FORMAT;
    }
}
