package io.wordladder.engine.index;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.words.Alphabet;
import io.wordladder.engine.words.WordList;

/**
 * How words of one length are stored: with several letters in each {@code long}. Most words fit in one, so they can
 * be hashed or compared with one letter masked out, and with no loop.
 */
final class Packing {
    /** The bits for each letter if all letters are Latin-1. */
    static final int NARROW = 8;

    /** The bits for each letter of any other list. */
    static final int WIDE = Alphabet.BITS_PER_LETTER;

    /** The longs that one word takes. */
    final int width;

    /** Whether a word is one long, just as {@link Alphabet#inBytes} gives it. */
    final boolean isBytes;

    private final int length;
    private final int bits;
    private final int lettersPerLong;

    /** All ones. It stands for any letter that is too large to fit, so no stored word has it. */
    private final int foreign;

    Packing(int length, int bits) {
        this.length = length;
        this.bits = bits;
        lettersPerLong = Long.SIZE / bits;
        width = (length + lettersPerLong - 1) / lettersPerLong;
        foreign = (1 << bits) - 1;
        isBytes = width == 1 && bits == NARROW;
    }

    long[] newArray(int words, Budget budget) {
        budget.reserve(HeapSize.ofArray((long) words * width, Long.BYTES));
        budget.spend((long) words * length);
        return new long[words * width];
    }

    /** Packs some entries of a list, one after another. Returns an empty array if a letter does not fit. */
    long[] packAll(WordList list, int[] entries, Alphabet alphabet, Budget budget) {
        int[] letters = new int[length];
        // In a list of another script, the first word shows that it is no use to make the array.
        alphabet.learnAndWrite(list, entries[0], letters, budget);
        if (!write(letters, new long[width], 0)) {
            return new long[0];
        }
        long[] packed = newArray(entries.length, budget);
        if (isBytes && list.inBytes(entries, packed)) {
            return packed;
        }
        for (int row = 0; row < entries.length; row++) {
            if (isBytes && packed[row] != Alphabet.NOT_IN_BYTES) {
                continue;
            }
            alphabet.learnAndWrite(list, entries[row], letters, budget);
            if (!write(letters, packed, row * width)) {
                budget.release(HeapSize.ofArray(packed.length, Long.BYTES));
                return new long[0];
            }
        }
        return packed;
    }

    /** Writes a word into {@code packed} from index {@code at} on, and returns whether all its letters fit. */
    boolean write(int[] letters, long[] packed, int at) {
        int highest = 0;
        for (int part = 0; part < width; part++) {
            int first = part * lettersPerLong;
            long some = 0;
            for (int position = Math.min(length, first + lettersPerLong) - 1; position >= first; position--) {
                highest = Math.max(highest, letters[position]);
                some = some << bits | Math.min(letters[position], foreign);
            }
            packed[at + part] = some;
        }
        return highest < foreign;
    }

    long[] pack(int[] letters) {
        long[] packed = new long[width];
        write(letters, packed, 0);
        return packed;
    }

    /** One letter of the word that starts at index {@code at}. */
    int letter(long[] packed, int at, int position) {
        return (int) (packed[at + partOf(position)] >>> shiftOf(position)) & foreign;
    }

    /** Which of a word's longs holds the letter at this position. */
    int partOf(int position) {
        return position / lettersPerLong;
    }

    /** The bits that the letter at this position takes within its long. */
    long maskOf(int position) {
        return (long) foreign << shiftOf(position);
    }

    private int shiftOf(int position) {
        return position % lettersPerLong * bits;
    }
}
