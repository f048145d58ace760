package io.wordladder.engine.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.text.Normalizer2;

/** Kinds of character. The data is ICU's, so that replicas agree whatever their JDK. */
public final class Unicode {
    private Unicode() {}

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
}
