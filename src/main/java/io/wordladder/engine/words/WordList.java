package io.wordladder.engine.words;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.HeapSize;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * An immutable list of normalised words in one language. It may hold blanks and duplicates. A position in it is called
 * an entry.
 *
 * <p>It has the pages of a {@link TextList}. Most pages have only {@link CleanChars}, and are taken over as they are.
 * On any other page, only the words that are not clean are made into strings and normalised.
 */
public final class WordList extends AbstractList<String> implements RandomAccess {
    /** Turns the text of an entry that is not clean into a normalised word, within the list's limit on length. */
    public interface Normalizer {
        String normalize(int entry, String text);
    }

    private static final VarHandle LONG_AT =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int EFFORT_PER_ASCII_CHAR_NORMALIZED = 8;

    private final Language language;
    private final CleanChars cleanChars;
    private final int maxLength;
    private final int size;
    private final TextList.Page[] pages;

    /** For each page, the number of letters in each word. It is null for a clean page, where each char is a letter. */
    private final short[][] lengths;

    /**
     * Normalises the texts. One that has more chars than {@code maxLength} goes to the normalizer even if it is clean,
     * so that it can be refused there.
     */
    public WordList(List<String> texts, Language language, int maxLength, Normalizer normalizer, Budget budget) {
        this.language = language;
        this.maxLength = maxLength;
        cleanChars = CleanChars.of(language);
        size = texts.size();
        pages = TextList.copyOf(texts, budget).pages().toArray(new TextList.Page[0]);
        lengths = new short[pages.length][];
        long effort = 0;
        for (int number = 0; number < pages.length; number++) {
            TextList.Page page = pages[number];
            budget.spend(page.text().length());
            if (page.longest() > maxLength || !cleanChars.containsAll(page)) {
                budget.reserve(HeapSize.ofArray(page.size(), Short.BYTES));
                lengths[number] = new short[page.size()];
                effort += effortToNormalize(page);
            }
        }
        // Normalising is slow. Reporting it beforehand lets the budget stop the work before any of it is done.
        budget.spend(effort);
        TextList.Builder builder = new TextList.Builder(budget);
        for (int number = 0; number < pages.length; number++) {
            if (lengths[number] != null) {
                normalizePage(number, normalizer, builder, budget);
            }
        }
    }

    private long effortToNormalize(TextList.Page page) {
        long chars = 0;
        for (int i = 0; i < page.size(); i++) {
            chars += isClean(page, i) ? 0 : page.end(i) - page.start(i);
        }
        boolean isAscii = page.allBits() <= TextList.ASCII_BITS;
        return chars * (isAscii ? EFFORT_PER_ASCII_CHAR_NORMALIZED : Alphabet.EFFORT_PER_CLUSTER);
    }

    private boolean isClean(TextList.Page page, int index) {
        return page.end(index) - page.start(index) <= maxLength
                && cleanChars.containsAll(page.text(), page.start(index), page.end(index));
    }

    private void normalizePage(int number, Normalizer normalizer, TextList.Builder builder, Budget budget) {
        TextList.Page page = pages[number];
        for (int i = 0; i < page.size(); i++) {
            int chars = page.end(i) - page.start(i);
            if (isClean(page, i)) {
                builder.add(page.text(), page.start(i), page.end(i));
                lengths[number][i] = (short) chars;
            } else {
                // This lets the budget look at its clock.
                budget.spend(chars);
                String word = normalizer.normalize(number * TextList.PAGE_SIZE + i, page.get(i));
                builder.add(word);
                lengths[number][i] = (short) language.length(word);
            }
        }
        pages[number] = builder.takePage();
    }

    /** A list of words that are normalised already. */
    public static WordList of(List<String> words, Language language) {
        return new WordList(words, language, Words.MAX_LENGTH, (entry, word) -> word, Budget.UNLIMITED);
    }

    public Language language() {
        return language;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String get(int entry) {
        return page(entry).get(indexInPage(entry));
    }

    /** The number of letters in an entry. */
    public int length(int entry) {
        return length(entry / TextList.PAGE_SIZE, indexInPage(entry));
    }

    private int length(int page, int index) {
        return lengths[page] == null ? pages[page].end(index) - pages[page].start(index) : lengths[page][index];
    }

    /**
     * Sorts the entries by their length. Each length that occurs is a key, but only the wanted ones have their entries.
     */
    public SortedMap<Integer, int[]> entriesByLength(IntPredicate wantedLengths) {
        int[] counts = new int[maxLength + 1];
        for (int page = 0; page < pages.length; page++) {
            if (hasOneLength(page)) {
                counts[length(page, 0)] += pages[page].size();
                continue;
            }
            for (int i = 0; i < pages[page].size(); i++) {
                counts[length(page, i)]++;
            }
        }
        SortedMap<Integer, int[]> byLength = new TreeMap<>();
        int[][] entries = new int[counts.length][];
        // Blanks are left out.
        counts[0] = 0;
        for (int length = 1; length < counts.length; length++) {
            if (counts[length] > 0) {
                counts[length] = wantedLengths.test(length) ? counts[length] : 0;

                entries[length] = new int[counts[length]];
                byLength.put(length, entries[length]);
            }
        }
        for (int page = pages.length - 1; page >= 0; page--) {
            if (hasOneLength(page) && counts[length(page, 0)] > 0) {
                int length = length(page, 0);
                counts[length] -= pages[page].size();
                fillRising(entries[length], counts[length], page * TextList.PAGE_SIZE, pages[page].size());
                continue;
            }
            for (int i = pages[page].size() - 1; i >= 0; i--) {
                int length = length(page, i);
                if (counts[length] > 0) {
                    entries[length][--counts[length]] = page * TextList.PAGE_SIZE + i;
                }
            }
        }

        return byLength;
    }

    /** Whether a page is clean and all its words are equally long. Such a page can be sorted by length as a whole. */
    private boolean hasOneLength(int page) {
        return lengths[page] == null
                && pages[page].longest() * pages[page].size()
                        == pages[page].text().length();
    }

    private static void fillRising(int[] array, int from, int firstValue, int count) {
        for (int i = 0; i < count; i++) {
            array[from + i] = firstValue + i;
        }
    }

    public boolean isAscii() {
        for (TextList.Page page : pages) {
            if (page.allBits() > TextList.ASCII_BITS) {
                return false;
            }
        }
        return true;
    }

    /**
     * Does for many entries what {@link Alphabet#inBytes} does for one word. It copies a page's text to bytes, and then
     * reads each word as one long. The entries must be in rising order, and have 1 to 8 letters.
     * Returns false if some of them may have become {@link Alphabet#NOT_IN_BYTES}.
     */
    @SuppressWarnings("deprecation") // This getBytes keeps each char's low byte, which here is all of it.
    public boolean inBytes(int[] entries, long[] out) {
        boolean allPlain = true;
        byte[] bytes = new byte[0];
        for (int row = 0; row < entries.length; ) {
            TextList.Page page = page(entries[row]);
            int first = entries[row] - indexInPage(entries[row]);
            boolean plain = page.allBits() < language.plainBelow;
            allPlain &= plain;
            if (plain) {
                int needed = page.text().length() + Long.BYTES;
                bytes = needed <= bytes.length ? bytes : new byte[needed + needed / 2];
                page.text().getBytes(0, page.text().length(), bytes, 0);
            }
            for (int endRow = firstRowFrom(first + TextList.PAGE_SIZE, entries); row < endRow; row++) {
                int start = page.start(entries[row] - first);
                int end = page.end(entries[row] - first);
                out[row] = plain
                        ? (long) LONG_AT.get(bytes, start) & (-1L >>> (Long.SIZE - Byte.SIZE * (end - start)))
                        : Alphabet.inBytes(page.text(), start, end, language);
            }
        }
        return allPlain;
    }

    /** The first row that holds this entry or a later one. */
    private static int firstRowFrom(int entry, int[] entries) {
        int found = Arrays.binarySearch(entries, entry);
        return found >= 0 ? found : -found - 1;
    }

    /** Compares two entries alphabetically. */
    public int compare(int entry, int other) {
        return Words.compare(text(entry), start(entry), end(entry), text(other), start(other), end(other));
    }

    /** If so, each of the entry's chars writes one letter. */
    boolean isOnACleanPage(int entry) {
        return lengths[entry / TextList.PAGE_SIZE] == null;
    }

    /** The text of the page that holds an entry. The entry is the part from {@link #start} to {@link #end}. */
    String text(int entry) {
        return page(entry).text();
    }

    int start(int entry) {
        return page(entry).start(indexInPage(entry));
    }

    int end(int entry) {
        return page(entry).end(indexInPage(entry));
    }

    private TextList.Page page(int entry) {
        return pages[entry / TextList.PAGE_SIZE];
    }

    private static int indexInPage(int entry) {
        return entry % TextList.PAGE_SIZE;
    }
}
