package io.wordladder.puzzle;

import io.wordladder.dictionary.WordChecker;
import org.jspecify.annotations.Nullable;

/** A puzzle's length, and the end that the caller has fixed, if any. */
record FixedEnd(
        int length, @Nullable String begin, @Nullable String target) {
    static final int USUAL_LENGTH = 4;

    /** A fixed end overrules the length. */
    static FixedEnd of(int length, @Nullable String begin, @Nullable String target, WordChecker checker) {

        String first = begin == null ? null : checker.word("begin", begin);
        String last = target == null ? null : checker.word("target", target);
        String fixed = first == null ? last : first;
        return new FixedEnd(fixed == null ? length : checker.language().length(fixed), first, last);
    }
}
