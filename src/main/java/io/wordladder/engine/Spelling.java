package io.wordladder.engine;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Letters to look up, with their hash. The hash is a sum with one term for each position, so
 * changing or blanking a letter costs one multiplication.
 */
final class Spelling {

    /** Drawn at start-up, so that no caller can craft words that share a bucket. No result depends on them. */
    private static final long[] WEIGHTS = new SplittableRandom(new SecureRandom().nextLong())
            .longs(Words.MAX_LENGTH + 1)
            .toArray();

    final int[] letters;
    long hash;

    Spelling(int[] letters) {
        this.letters = letters;
        this.hash = hash(letters, 0, letters.length);
    }

    void set(int position, int letter) {
        hash += term(letter, position) - term(letters[position], position);
        letters[position] = letter;
    }

    static long term(int letter, int position) {
        return letter * WEIGHTS[position];
    }

    static long hash(int[] letters, int from, int length) {
        long hash = 0;
        for (int position = 0; position < length; position++) {
            hash += term(letters[from + position], position);
        }
        return hash;
    }

    /** A hash that is the same for every order of the letters. */
    static long anagramHash(int[] letters, int from, int length) {
        long hash = 0;
        for (int position = 0; position < length; position++) {
            hash += mix(mix(letters[from + position] ^ WEIGHTS[0]));
        }
        return hash;
    }

    static long mix(long hash) {
        return (hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L;
    }

    static int[] sort(int[] letters) {
        Arrays.sort(letters);
        return letters;
    }
}
