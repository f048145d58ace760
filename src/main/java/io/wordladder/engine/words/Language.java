package io.wordladder.engine.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules for normalising text into a word, and for splitting a word into letters. A letter is always what a reader
 * sees as one sign. A language adds its own rules, such as which accents count; {@link #NONE} adds none. The work is
 * done by an {@link Orthography}, which needs ICU and is loaded only for text beyond ASCII.
 */
public final class Language {
    public static final Language NONE = new Language(null, "", 0x80);
    public static final Language ENGLISH = new Language("en", "en", 0x80);

    private static final int LONGEST_TAG = 64;

    private final @Nullable String tag;

    private final String code;

    /** In a normalised word whose chars are all below this value, each char is a letter as it stands. */
    final int plainBelow;

    private @Nullable Orthography orthography;

    private Language(@Nullable String tag, String code, int plainBelow) {
        this.tag = tag;
        this.code = code;
        this.plainBelow = plainBelow;
    }

    /** The language that a BCP 47 tag names, or null if it names none. {@code fr_CA} passes for {@code fr-CA}. */
    public static @Nullable Language of(String text) {
        String typed = Words.trim(text).replace('_', '-');
        if (typed.isEmpty() || typed.length() > LONGEST_TAG) {
            return null;
        }
        Locale locale;
        try {
            locale = new Locale.Builder().setLanguageTag(typed).build();
        } catch (IllformedLocaleException notATag) {
            return null;
        }
        if (locale.getLanguage().equals(ENGLISH.code)) {
            return new Language(locale.toLanguageTag(), ENGLISH.code, ENGLISH.plainBelow);
        }
        String code = Orthography.codeOf(locale);
        boolean hasDigraphs = code != null && Orthography.of(code).hasDigraphs();
        return code == null ? null : new Language(locale.toLanguageTag(), code, hasDigraphs ? 0 : 0x80);
    }

    /** The tags of all languages in which two words would have one length, though they do not with no language. */
    public static List<String> withEqualLengths(String first, String second) {
        List<String> tags = new ArrayList<>();
        for (String tag : GameRules.WITH_OWN_LENGTHS) {
            Language language = Objects.requireNonNull(of(tag));
            if (language.length(first) == language.length(second)) {
                tags.add(tag);
            }
        }
        return tags;
    }

    /** The BCP 47 tag, or null for {@link #NONE}. */
    public @Nullable String tag() {
        return tag;
    }

    /** The language without its region, such as {@code de} for {@code de-CH}. It is empty for {@link #NONE}. */
    public String code() {
        return code;
    }

    public boolean isSet() {
        return tag != null;
    }

    public boolean mayBeEnglish() {
        return !isSet() || code.equals(ENGLISH.code);
    }

    /**
     * The text as a word is spelt in a reply: trimmed, lower-cased and in NFC. Text that is far longer than
     * {@code maxLength} letters is only trimmed, since it cannot be a word in any form.
     */
    public String normalize(String text, int maxLength) {
        if (Words.isLowerCaseAscii(text)) {
            return text;
        }
        String trimmed = Words.trim(text);
        // Lower-casing and NFC can take time that grows with the square of the length.
        if (trimmed.length() > maxLength * Words.MAX_CHARS_PER_LETTER) {
            return trimmed;
        }
        return mayBeEnglish() && isPlain(trimmed)
                ? trimmed.toLowerCase(Locale.ROOT)
                : orthography().normalize(trimmed);
    }

    /** A part of a word's text, by char index. */
    public record Span(int from, int to) {}

    /** How many chars the longest letter of a normalised word takes. */
    public int charsInLongestLetter(String word) {
        Stream<Letter> letters = isPlain(word) ? Stream.empty() : split(word).stream();
        return letters.mapToInt(letter -> letter.to() - letter.from()).max().orElse(1);
    }

    /** The part of the word that a move from {@code previous} put there. It is empty if the move removed a letter. */
    public Span changedPart(String previous, String word) {
        List<Letter> written = split(word);
        String[] old = textsOf(split(previous));
        String[] letters = textsOf(written);
        int from = Arrays.mismatch(old, letters);
        if (from < 0 || letters.length < old.length) {
            return new Span(0, 0);
        }
        int to = letters.length > old.length ? from + 1 : letters.length;
        while (letters.length == old.length && letters[to - 1].equals(old[to - 1])) {
            to--;
        }
        return new Span(written.get(from).from(), written.get(to - 1).to());
    }

    private static String[] textsOf(List<Letter> letters) {
        return letters.stream().map(Letter::text).toArray(String[]::new);
    }

    /** The number of letters in a normalised word. */
    public int length(String word) {

        return hasCharPerLetter(word, 0, word.length())
                ? word.length()
                : split(word).size();
    }

    /**
     * A normalised word's letters, as one would write each in a box of its own. A letter that shares its sign with
     * another, as in ß or a syllable, is spelt out.
     */
    public List<String> lettersForBoxes(String word) {

        List<Letter> letters = split(word);
        Predicate<Letter> sharesItsSign = letter ->
                letters.stream().filter(other -> other.from() == letter.from()).count() > 1;
        return letters.stream()
                .map(letter -> sharesItsSign.test(letter) ? letter.text() : word.substring(letter.from(), letter.to()))
                .toList();
    }

    /** A text that is the same for two normalised words exactly if they have the same letters. */
    public String key(String word) {
        if (isPlain(word)) {
            return word;
        }
        // No word holds a line break, so those around a letter of several chars keep it apart from its parts.
        return split(word).stream()
                .map(letter -> letter.text().length() == 1 ? letter.text() : "\n" + letter.text() + "\n")
                .collect(Collectors.joining());
    }

    public boolean isSameWord(String word, String other) {
        return key(word).equals(key(other));
    }

    /** Whether each char in this part of a text writes one letter, which {@link #letterOf} gives. */
    boolean hasCharPerLetter(String text, int from, int to) {
        return isPlain(text, from, to) || orthography().hasCharPerLetter(text, from, to);
    }

    /** Languages that have the same name here have the same letters. */
    String orthographyName() {
        return GameRules.nameFor(code);
    }

    char letterOf(char written) {
        return written < plainBelow ? written : orthography().letterOf(written);
    }

    /** The letters of a normalised word. */
    List<Letter> split(String word) {
        if (!isPlain(word)) {
            return orthography().split(word);
        }
        List<Letter> letters = new ArrayList<>();
        for (int i = 0; i < word.length(); i++) {
            letters.add(new Letter(word.substring(i, i + 1), i, i + 1));
        }
        return letters;
    }

    private boolean isPlain(String word) {
        return isPlain(word, 0, word.length());
    }

    private boolean isPlain(String text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (text.charAt(i) >= plainBelow) {
                return false;
            }
        }
        return true;
    }

    /** Looks the orthography up when it is first needed. Two threads may both do so, which does no harm. */
    private Orthography orthography() {
        Orthography known = orthography;
        if (known == null) {
            known = Orthography.of(code);
            orthography = known;
        }
        return known;
    }
}
