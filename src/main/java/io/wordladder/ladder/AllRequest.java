package io.wordladder.ladder;

import io.wordladder.dictionary.WordChecker;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** A question, and the page of its shortest ladders that is wanted. */
public class AllRequest extends Question {
    /** How many ladders to pass over. The default is 0. */
    @Min(0)
    public long offset;

    /** The most ladders to return. The default is 100; 0 asks for the count alone. */
    @Min(0)
    public @Nullable Integer limit;

    int pageSize;

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        pageSize = checker.pageSize(limit, 100);
    }
}
