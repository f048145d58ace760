package io.wordladder.engine.index;

/**
 * A positive number that a search notes on each word it reaches, such as the distance. Clearing takes time only for the
 * marked words.
 */
public final class Marks {
    public static final int UNMARKED = 0;

    /** The mark of an avoided word. A search takes such a word for one that it has seen, and so never enters it. */
    public static final int BLOCKED = 1 << 30;

    private final IntList words = new IntList();
    private final int[] marks;

    Marks(int wordNumbers) {
        marks = new int[wordNumbers];
    }

    /** The marked words, in the order of marking. A breadth-first search reads this as its queue. */
    public IntList markedWords() {
        return words;
    }

    public int get(int word) {
        return marks[word];
    }

    public void put(int word, int mark) {
        if (marks[word] == UNMARKED) {
            words.add(word);
        }
        marks[word] = mark;
    }

    /** Marks the candidates that have no mark yet. Returns the marks that the others had, joined by bitwise OR. */
    public int putNew(IntList candidates, int mark) {
        words.makeRoom(candidates.size);
        int[] queue = words.items;
        int tail = words.size;
        int found = 0;
        // The processor cannot predict whether a word is new, so this loop uses a mask in place of a branch.
        for (int i = 0; i < candidates.size; i++) {
            int word = candidates.items[i];
            int before = marks[word];
            int allOnesIfNew = (before - 1) >> 31;
            marks[word] = before | (mark & allOnesIfNew);
            queue[tail] = word;
            tail -= allOnesIfNew;
            found |= before;
        }
        words.size = tail;
        return found;
    }

    /** The marks of some words, joined by bitwise OR. */
    public int joined(IntList some) {
        int found = 0;
        for (int i = 0; i < some.size; i++) {
            found |= marks[some.items[i]];
        }
        return found;
    }

    /** Gives a new mark to those candidates that have the old one, and adds them to {@code changed}. */
    public void replace(IntList candidates, int oldMark, int newMark, IntList changed) {
        changed.makeRoom(candidates.size);
        int[] items = candidates.items;
        for (int i = 0, count = candidates.size; i < count; i++) {
            if (marks[items[i]] == oldMark) {
                marks[items[i]] = newMark;
                changed.items[changed.size++] = items[i];
            }
        }
    }

    void clear() {
        for (int i = 0; i < words.size; i++) {
            marks[words.items[i]] = UNMARKED;
        }
        words.clear();
    }
}
