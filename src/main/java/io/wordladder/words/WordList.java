package io.wordladder.words;

import io.wordladder.guard.Budget;
import io.wordladder.guard.HeapSize;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * An immutable list of normalised words in one language. It may hold blanks and duplicates. A position in it is called
 * an entry.
 *
 * <p>It has the pages of a {@link TextList}. Most pages have only {@link CleanChars}, and are taken over as they are.
 * On any other page, only the words that are not clean are made into strings and normalised.
 */
public final class WordList extends AbstractList<String> implements RandomAccess {
    /** Turns the text of an entry that is not clean into a normalised word, of at most {@link Words#MAX_LENGTH} letters. */
    public interface Normalizer {
        String normalize(int entry, String text);
    }

    private static final int EFFORT_PER_CHAR_NORMALIZED = 8;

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
        TextList.Builder builder = new TextList.Builder(budget);
        for (int number = 0; number < pages.length; number++) {
            String text = pages[number].text();
            budget.spend(text.length());
            if (pages[number].longest() > maxLength || !cleanChars.containsAll(text, 0, text.length())) {
                normalizePage(number, normalizer, builder, budget);
            }
        }
    }

    private void normalizePage(int number, Normalizer normalizer, TextList.Builder builder, Budget budget) {
        TextList.Page page = pages[number];
        budget.reserve(HeapSize.ofArray(page.size(), Short.BYTES));
        lengths[number] = new short[page.size()];
        for (int i = 0; i < page.size(); i++) {
            int chars = page.end(i) - page.start(i);
            if (chars <= maxLength && cleanChars.containsAll(page.text(), page.start(i), page.end(i))) {
                builder.add(page.text(), page.start(i), page.end(i));
                lengths[number][i] = (short) chars;
            } else {
                budget.spend((long) EFFORT_PER_CHAR_NORMALIZED * chars);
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
        short[] letters = lengths[entry / TextList.PAGE_SIZE];
        return letters == null ? end(entry) - start(entry) : letters[indexInPage(entry)];
    }

    /** Compares two entries alphabetically. */
    public int compare(int entry, int other) {
        return Words.compare(text(entry), start(entry), end(entry), text(other), start(other), end(other));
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
