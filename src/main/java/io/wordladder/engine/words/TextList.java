package io.wordladder.engine.words;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * An immutable list of texts that has no object for each text. The texts are kept in pages, and a page is one string
 * in which up to 256 of them are run together. {@link #get} cuts a text out of its page.
 *
 * <pre>
 * hot, dot, doge  is the page  "hotdotdoge"  with the offsets  0, 3, 6, 10
 * </pre>
 */
public final class TextList extends AbstractList<String> implements RandomAccess {
    static final int PAGE_SIZE = 256;
    static final int ASCII_BITS = 0x7F;

    /**
     * Text number {@code i} of the page starts at {@code offsets[i]}, and ends where the next one starts.
     *
     * @param longest the number of chars in the longest text
     * @param allBits the chars of the text and {@link #ASCII_BITS}, joined by bitwise OR. No char is higher than this.
     * @param onlyAToZ whether every char is from a to z
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
    record Page(String text, int[] offsets, int longest, int allBits, boolean onlyAToZ) {
        int size() {
            return offsets.length - 1;
        }

        int start(int index) {
            return offsets[index];
        }

        int end(int index) {
            return offsets[index + 1];
        }

        String get(int index) {
            return text.substring(start(index), end(index));
        }
    }

    private final List<Page> pages;
    private final int size;

    private TextList(List<Page> pages, int size) {
        this.pages = pages;
        this.size = size;
    }

    static TextList copyOf(List<String> texts, Budget budget) {
        if (texts instanceof TextList already) {
            return already;
        }
        Builder copy = new Builder(budget);
        texts.forEach(copy::add);
        return copy.build();
    }

    @Override
    public String get(int index) {
        return pages.get(index / PAGE_SIZE).get(index % PAGE_SIZE);
    }

    @Override
    public int size() {
        return size;
    }

    List<Page> pages() {
        return pages;
    }

    /** Collects texts, and charges a budget for the memory that they take. */
    public static final class Builder {

        /** The most chars, with the closing quote, that {@link #addUpToQuote} looks at. */
        private static final int LONGEST_QUOTED = 64;

        private final Budget budget;
        private final List<Page> pages = new ArrayList<>();
        private int size;

        // The page that is being filled. Both arrays are used again for the next page.
        private char[] chars = new char[2 * LONGEST_QUOTED];
        private int[] offsets = new int[16];
        private int textsInPage;
        private int allBits = ASCII_BITS;
        private boolean onlyAToZ = true;

        public Builder(Budget budget) {
            this.budget = budget;
        }

        public int size() {
            return size;
        }

        public void add(char[] source, int from, int length) {
            int start = makeRoom(length);
            System.arraycopy(source, from, chars, start, length);
            noteChars(start, start + length);
            endText(start + length);
        }

        public void add(String text) {
            add(text, 0, text.length());
        }

        void add(String source, int from, int to) {
            int start = makeRoom(to - from);
            source.getChars(from, to, chars, start);
            noteChars(start, start + to - from);
            endText(start + to - from);
        }

        /**
         * Adds the text from {@code from} up to the next double quote, and returns the index of that quote. This is the
         * loop that sees each char of a caller's list. It adds nothing, and returns -1, if the text is too long, does
         * not end before {@code to}, or has a backslash or a control character.
         */
        public int addUpToQuote(char[] source, int from, int to) {
            int next = makeRoom(LONGEST_QUOTED);
            char[] page = chars;
            int end = Math.min(to, from + LONGEST_QUOTED);
            for (int i = from; i < end; i++) {
                char c = source[i];
                if (!isAToZ(c)) {
                    if (c == '"') {
                        endText(next);
                        return i;
                    }
                    if (c == '\\' || c < ' ') {
                        return -1;
                    }
                    noteOther(c);
                }
                page[next++] = c;
            }
            return -1;
        }

        public TextList build() {
            if (textsInPage > 0) {
                pages.add(takePage());
            }
            return new TextList(pages, size);
        }

        /** Makes room for one more text, and returns where in {@code chars} it starts. */
        private int makeRoom(int length) {
            if (textsInPage == PAGE_SIZE) {
                pages.add(takePage());
            }
            int start = offsets[textsInPage];
            if (start + length > chars.length || textsInPage + 1 == offsets.length) {
                grow(start + length);
            }
            return start;
        }

        private void endText(int end) {
            offsets[++textsInPage] = end;
            size++;
        }

        private void noteChars(int from, int to) {
            for (int i = from; i < to; i++) {
                if (!isAToZ(chars[i])) {
                    noteOther(chars[i]);
                }
            }
        }

        private static boolean isAToZ(char c) {
            return c >= 'a' && c <= 'z';
        }

        private void noteOther(char c) {
            allBits |= c;
            onlyAToZ = false;
        }

        private void grow(int neededChars) {
            if (neededChars > chars.length) {
                int capacity = Math.max(neededChars, 2 * chars.length);
                budget.reserve((long) Character.BYTES * (capacity - chars.length));
                chars = Arrays.copyOf(chars, capacity);
            }
            if (textsInPage + 1 == offsets.length) {
                offsets = Arrays.copyOf(offsets, PAGE_SIZE + 1);
            }
        }

        /** Returns the texts that were added since the last page, and starts a new page. */
        Page takePage() {
            int length = offsets[textsInPage];
            int longest = 0;
            for (int i = 0; i < textsInPage; i++) {
                longest = Math.max(longest, offsets[i + 1] - offsets[i]);
            }
            // The JVM stores a string in one byte for each char if all of them are Latin-1.
            long textBytes = HeapSize.ofArray(length, allBits <= 0xFF ? 1 : 2);
            budget.spend(length + textsInPage);
            budget.reserve(2 * HeapSize.SMALL_OBJECT + textBytes + HeapSize.ofArray(textsInPage + 1, Integer.BYTES));
            Page page = new Page(
                    new String(chars, 0, length), Arrays.copyOf(offsets, textsInPage + 1), longest, allBits, onlyAToZ);
            textsInPage = 0;
            allBits = ASCII_BITS;
            onlyAToZ = true;
            return page;
        }
    }
}
