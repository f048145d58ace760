package io.wordladder.engine;

import java.util.Arrays;

/** A number noted on some words, such as their distance. Clearing costs only as much as was marked. */
final class Marks {

    static final int UNMARKED = Integer.MAX_VALUE;

    /** The marked words, in the order of marking. */
    final IntList words = new IntList();

    private final int[] marks;

    Marks(int wordNumbers) {
        marks = new int[wordNumbers];
        Arrays.fill(marks, UNMARKED);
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

    /** Marks those of the candidates that are unmarked. No earlier mark may be greater than this one. */
    void putNew(IntList candidates, int mark) {
        words.makeRoom(candidates.size);
        int[] queue = words.items;
        int tail = words.size;
        // Whether a word is new is a coin toss to the processor, so this loop has no branch on it.
        for (int i = 0; i < candidates.size; i++) {
            int word = candidates.items[i];
            int before = marks[word];
            marks[word] = Math.min(before, mark);
            queue[tail] = word;
            tail += (mark - before) >>> 31;
        }
        words.size = tail;
    }

    void clear() {
        for (int i = 0; i < words.size; i++) {
            marks[words.items[i]] = UNMARKED;
        }
        words.clear();
    }
}
