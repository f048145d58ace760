package io.wordladder.engine;

/** A positive number noted on some words, such as their distance. Clearing costs only as much as was marked. */
final class Marks {

    static final int UNMARKED = 0;

    /** The marked words, in the order of marking. */
    final IntList words = new IntList();

    private final int[] marks;

    Marks(int wordNumbers) {
        marks = new int[wordNumbers];
    }

    int get(int word) {
        return marks[word];
    }

    void put(int word, int mark) {
        if (marks[word] == UNMARKED) {
            words.add(word);
        }
        marks[word] = mark;
    }

    /** Marks those of the candidates that are unmarked, and returns the bits of the others' marks, ORed. */
    int putNew(IntList candidates, int mark) {
        words.makeRoom(candidates.size);
        int[] queue = words.items;
        int tail = words.size;
        int found = 0;
        // Whether a word is new is a coin toss to the processor, so this loop has no branch on it.
        for (int i = 0; i < candidates.size; i++) {
            int word = candidates.items[i];
            int before = marks[word];
            int ifNew = (before - 1) >> 31;
            marks[word] = before | (mark & ifNew);
            queue[tail] = word;
            tail -= ifNew;
            found |= before;
        }
        words.size = tail;
        return found;
    }

    void clear() {
        for (int i = 0; i < words.size; i++) {
            marks[words.items[i]] = UNMARKED;
        }
        words.clear();
    }
}
