package io.wordladder.engine.draw;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Random numbers that follow from a text alone: SplitMix64, started from the text's SHA-256. It is
 * spelled out here because games rely on every draw, and no library promises to keep its own.
 */
final class Dice {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long origin;
    private long rolls;

    Dice(String seed) {
        this(ByteBuffer.wrap(DigestUtils.sha256(seed)).getLong());
    }

    private Dice(long origin) {
        this.origin = origin;
    }

    /** From 0 up to, but not including, {@code sides}. */
    long roll(long sides) {
        return Long.remainderUnsigned(output(++rolls), sides);
    }

    /** Other dice, which follow from this one's seed and the number, but not from its rolls so far. */
    Dice fork(long number) {
        return new Dice(output(number));
    }

    /** Orders distinct numbers from 0 up at random. The result does not depend on the order in which they come. */
    int[] shuffled(IntStream numbers, int salt) {
        // The puzzles of a series fork at numbers from 0 up, so this forks at a negative one.
        Dice keys = fork(-1L - salt);
        return numbers.mapToLong(number -> keys.output(number) << Integer.SIZE | number)
                .sorted()
                .mapToInt(keyed -> (int) keyed)
                .toArray();
    }

    private long output(long index) {
        long state = origin + index * GAMMA;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
