package io.wordladder.puzzle;

import java.nio.ByteBuffer;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Random numbers that follow from a text alone: SplitMix64, started from the text's SHA-256. It is
 * spelled out here because games rely on every draw, and no library promises to keep its own.
 */
final class Dice {
    private long state;

    Dice(String seed) {
        state = ByteBuffer.wrap(DigestUtils.sha256(seed)).getLong();
    }

    /** From 0 up to, but not including, {@code sides}. */
    long roll(long sides) {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return Long.remainderUnsigned(mixed ^ (mixed >>> 31), sides);
    }
}
