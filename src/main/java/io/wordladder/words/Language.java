package io.wordladder.words;

import io.wordladder.guard.Quote;
import java.util.Arrays;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules for normalising text into a word, and for splitting a word into letters. With {@link #NONE}, a letter is a
 * code point. Every other language has an {@link Orthography}, which needs ICU and is loaded only when plain ASCII will
 * not do.
 */
public final class Language {
    public static final Language NONE = new Language(null, "", 0xFF);
    public static final Language ENGLISH = new Language("en", "en", 0x80);

    /** No script needs more chars than this for one letter. */
    private static final int MAX_CHARS_IN_LETTER = 32;

    /** A Korean syllable or a ligature holds at most this many letters. */
    private static final int MAX_LETTERS_IN_CHAR = 3;

    private static final int LONGEST_TAG = 64;

    /** These are tried when two ends differ in length. Each has its own way of counting letters. */
    private static final List<String> SAMPLES =
            List.of("hi", "tr", "de", "fr", "nl", "hr", "cs", "cy", "hu", "sq", "ko-Jamo");

    private final @Nullable String tag;

    /** The language without its region, such as {@code de} for {@code de-CH}. */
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
        return code == null
                ? null
                : new Language(
                        locale.toLanguageTag(), code, Orthography.of(code).hasDigraphs() ? 0 : 0x80);
    }

    /** The tag of some language in which two words would have one length, or null if there is none. */
    public static @Nullable String withEqualLengths(String first, String second) {
        return SAMPLES.stream()
                .filter(tag -> {
                    Language language = Objects.requireNonNull(of(tag));
                    return language.length(language.normalize(first, Words.MAX_LENGTH))
                            == language.length(language.normalize(second, Words.MAX_LENGTH));
                })
                .findFirst()
                .orElse(null);
    }

    /** The BCP 47 tag, or null for {@link #NONE}. */
    public @Nullable String tag() {
        return tag;
    }

    public boolean isSet() {
        return tag != null;
    }

    public boolean isGerman() {
        return code.equals("de");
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
        return !isSet() || (code.equals(ENGLISH.code) && isPlain(trimmed))
                ? Unicode.toLowerCaseNfc(trimmed)
                : orthography().normalize(trimmed);
    }

    /** Says why normalised text cannot be a word, in words that can follow its name. Returns null if it can be one. */
    public @Nullable String flaw(String word, int maxLength) {
        // Most words are too short to be past any limit, and need not be taken apart to see that.
        boolean isShort = word.length() <= Math.min(maxLength / MAX_LETTERS_IN_CHAR, MAX_CHARS_IN_LETTER);
        String excess = isShort ? null : excess(word, maxLength);
        for (int i = 0; excess == null && i < word.length(); ) {
            int character = word.codePointAt(i);
            if (!Quote.isPrintable(character)) {
                return String.format(Locale.ROOT, "holds U+%04X, which cannot be part of a word", character);
            }
            i += Character.charCount(character);
        }
        return excess;
    }

    private @Nullable String excess(String word, int maxLength) {
        if (isSet() && !isPlain(word)) {
            if (word.length() > maxLength * Words.MAX_CHARS_PER_LETTER) {
                return "has " + word.length() + " characters, too many for the word-length limit of " + maxLength;
            }
            if (split(word).stream().anyMatch(letter -> letter.to() - letter.from() > MAX_CHARS_IN_LETTER)) {
                return "has a letter that is past the limit of " + MAX_CHARS_IN_LETTER + " characters";
            }
        }
        int length = length(word);
        return length > maxLength ? "has " + length + " letters, past the word-length limit of " + maxLength : null;
    }

    /** The number of letters in a normalised word. */
    public int length(String word) {
        if (!isSet()) {
            return word.codePointCount(0, word.length());
        }
        return hasCharPerLetter(word, 0, word.length())
                ? word.length()
                : split(word).size();
    }

    /**
     * A normalised word's letters, as one would write each in a box of its own. A letter that shares its sign with another,
     * as in ß or a syllable, is spelt out.
     */
    public List<String> lettersForBoxes(String word) {
        if (!isSet()) {
            return word.codePoints().mapToObj(Character::toString).toList();
        }
        List<Letter> letters = split(word);
        return letters.stream()
                .map(letter -> letters.stream()
                                        .filter(other -> other.from() == letter.from())
                                        .count()
                                > 1
                        ? letter.text()
                        : word.substring(letter.from(), letter.to()))
                .toList();
    }

    /** The index of the first letter in which two normalised words differ, or -1 if there is none. */
    public int firstDifference(String word, String other) {
        Function<String, Object[]> letters = text -> isSet()
                ? split(text).stream().map(Letter::text).toArray()
                : text.codePoints().boxed().toArray();
        return Arrays.mismatch(letters.apply(word), letters.apply(other));
    }

    /** A text that is the same for two normalised words exactly if they have the same letters. */
    public String key(String word) {
        if (!isSet() || isPlain(word)) {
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

    /**
     * Whether each char in this part of a text writes one letter, which {@link #letterOf} gives. The language must be
     * set.
     */
    boolean hasCharPerLetter(String text, int from, int to) {
        return isPlain(text, from, to) || orthography().hasCharPerLetter(text, from, to);
    }

    /** Languages that have the same name here have the same letters. */
    String orthographyName() {
        return isSet() ? GameRules.nameFor(code) : "";
    }

    char letterOf(char written) {
        return written < plainBelow ? written : orthography().letterOf(written);
    }

    /** The letters of a normalised word. The language must be set. */
    List<Letter> split(String word) {
        return isPlain(word)
                ? IntStream.range(0, word.length())
                        .mapToObj(i -> new Letter(word.substring(i, i + 1), i, i + 1))
                        .toList()
                : orthography().split(word);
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
