package io.wordladder.text;

import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Says why normalised text cannot be a word. */
public final class WordFlaw {
    /** No script needs more chars than this for one letter. */
    private static final int MAX_CHARS_IN_LETTER = 32;

    /** A Korean syllable or a ligature holds at most this many letters. */
    private static final int MAX_LETTERS_IN_CHAR = 3;

    private WordFlaw() {}

    /** Returns words that can follow the text's name, such as "holds U+0000", or null if the text can be a word. */
    public static @Nullable String of(String word, Language language, int maxLength) {
        // Most words are too short to be past any limit, and need not be taken apart to see that.
        boolean isShort = word.length() <= Math.min(maxLength / MAX_LETTERS_IN_CHAR, MAX_CHARS_IN_LETTER);
        String excess = isShort ? null : excess(word, language, maxLength);
        for (int i = 0; excess == null && i < word.length(); ) {
            int character = word.codePointAt(i);
            if (!Words.isPrintable(character)) {
                return String.format(Locale.ROOT, "holds U+%04X, which cannot be part of a word", character);
            }
            i += Character.charCount(character);
        }
        return excess;
    }

    private static @Nullable String excess(String word, Language language, int maxLength) {
        if (word.length() > maxLength * Words.MAX_CHARS_PER_LETTER) {
            return "has " + word.length() + " characters, too many for the word-length limit of " + maxLength;
        }
        if (language.charsInLongestLetter(word) > MAX_CHARS_IN_LETTER) {
            return "has a letter that is past the limit of " + MAX_CHARS_IN_LETTER + " characters";
        }
        int length = language.length(word);
        return length > maxLength ? "has " + length + " letters, past the word-length limit of " + maxLength : null;
    }
}
