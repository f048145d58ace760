package io.wordladder.engine;

/**
 * How words of one length are stored: several letters to a {@code long}, called a cell. Most words fit
 * one cell, so hashing or comparing one, with a letter blanked, takes a mask and no loop.
 */
final class Packing {

    /** Enough for Latin-1. */
    static final int NARROW = 8;

    /** Enough for any code point. */
    static final int WIDE = 21;

    /** The cells of one word. */
    final int width;

    private final int length;
    private final int bits;
    private final int perCell;

    /** All ones. It stands for any letter too large to fit, and no stored word has it. */
    private final int foreign;

    Packing(int length, int bits) {
        this.length = length;
        this.bits = bits;
        perCell = Long.SIZE / bits;
        width = (length + perCell - 1) / perCell;
        foreign = (1 << bits) - 1;
    }

    /** Writes a word into zeroed cells, and returns whether all its letters fit. */
    boolean pack(String word, long[] cells, int at) {
        if (width == 1 && word.length() == length) {
            long cell = 0;
            int allBits = 0;
            for (int position = length - 1; position >= 0; position--) {
                allBits |= word.charAt(position);
                cell = cell << bits | word.charAt(position);
            }
            if (allBits < foreign) {
                cells[at] = cell;
                return true;
            }
        }
        return pack(Words.letters(word), cells, at);
    }

    boolean pack(int[] letters, long[] cells, int at) {
        boolean fits = true;
        for (int position = 0, cell = at; position < length; cell++) {
            for (int shift = 0; shift + bits <= Long.SIZE && position < length; shift += bits) {
                fits &= letters[position] < foreign;
                cells[cell] |= (long) Math.min(letters[position++], foreign) << shift;
            }
        }
        return fits;
    }

    long[] pack(int[] letters) {
        long[] cells = new long[width];
        pack(letters, cells, 0);
        return cells;
    }

    int letter(long[] cells, int at, int position) {
        return (int) (cells[at + cellOf(position)] >>> shiftOf(position)) & foreign;
    }

    int cellOf(int position) {
        return position / perCell;
    }

    /** The bits of its cell that a position's letter takes. */
    long maskOf(int position) {
        return (long) foreign << shiftOf(position);
    }

    private int shiftOf(int position) {
        return position % perCell * bits;
    }
}
