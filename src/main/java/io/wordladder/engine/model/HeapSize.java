package io.wordladder.engine.model;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** How many bytes of heap the JVM's own objects take, with references of four bytes. */
public final class HeapSize {
    public static final int REFERENCE = 4;

    /** An object with up to three fields, such as a boxed number or a small record. */
    public static final int SMALL_OBJECT = 24;

    /** A node of a hash map or set, with its share of the table. */
    public static final int HASH_ENTRY = 44;

    /** An entry of a list that grows by copying, and so has room to spare. */
    public static final int LIST_ENTRY = 2 * REFERENCE;

    private static final int ARRAY_HEADER = 16;

    private HeapSize() {}

    public static long ofArray(long length, int bytesEach) {
        return ARRAY_HEADER + length * bytesEach;
    }

    /** This is exact for text beyond Latin-1. Other text takes one byte less for each char. */
    public static long ofText(@Nullable String text) {
        return text == null ? 0 : SMALL_OBJECT + ofArray(text.length(), Character.BYTES);
    }

    public static long ofTexts(Collection<String> texts) {
        return texts.stream().mapToLong(text -> LIST_ENTRY + ofText(text)).sum();
    }
}
