package io.wordladder.engine.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.util.Locale;

/** What a word with no language needs to know of Unicode. The data is ICU's, so that replicas agree whatever their JDK. */
public final class Unicode {
    private Unicode() {}

    /** Lower-cases text and puts it in NFC. ASCII needs no tables, so it does not load them. */
    static String toLowerCaseNfc(String text) {
        boolean isAscii = true;
        boolean hasCapitals = false;
        for (int i = 0; i < text.length(); i++) {
            int character = text.codePointAt(i);
            isAscii &= character <= TextList.ASCII_BITS;
            hasCapitals |=
                    character != (isAscii ? Character.toLowerCase(character) : UCharacter.toLowerCase(character));
        }
        // ICU's lower-casing makes several objects, even for text that it leaves as it is.
        return isAscii
                ? text.toLowerCase(Locale.ROOT)
                : Normalizer2.getNFCInstance()
                        .normalize(hasCapitals ? UCharacter.toLowerCase(Locale.ROOT, text) : text);
    }

    /** Whether the character is an accent or a vowel sign, written on the letter before it. */
    public static boolean isMark(int character) {
        int type = character <= TextList.ASCII_BITS ? UCharacterCategory.UNASSIGNED : UCharacter.getType(character);
        return type == UCharacterCategory.NON_SPACING_MARK || type == UCharacterCategory.COMBINING_SPACING_MARK;
    }

    /** Whether NFC could join this char to the one before it, as it does with marks and Korean jamo. */
    static boolean mayJoinTheCharBefore(char c) {
        return c > TextList.ASCII_BITS
                && (isMark(c) || !Normalizer2.getNFCInstance().hasBoundaryBefore(c));
    }

    /** Whether a reader sees fewer signs in the text than it has code points. */
    static boolean hasClusters(String text) {
        BreakIterator signs = BreakIterator.getCharacterInstance(ULocale.ROOT);
        signs.setText(text);
        for (int from = 0, to = signs.next(); to != BreakIterator.DONE; from = to, to = signs.next()) {
            if (text.codePointCount(from, to) > 1) {
                return true;
            }
        }
        return false;
    }

    /** The tag of the language that is most often written in the script of this text. */
    static String likelyLanguage(String text) {
        int script = text.codePoints()
                .map(UScript::getScript)
                .filter(found -> found > UScript.INHERITED)
                .findFirst()
                .orElse(UScript.LATIN);
        return ULocale.addLikelySubtags(new ULocale("und_" + UScript.getShortName(script)))
                .getLanguage();
    }
}
