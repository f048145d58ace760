package io.wordladder.web;

import io.wordladder.service.Question;
import jakarta.validation.constraints.Min;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A question, and the page of its shortest ladders that is wanted. */
public final class AllRequest extends QuestionFields {
    /** How many ladders to pass over. The default is 0. */
    @Min(0)
    public @Nullable Long offset;

    /** The most ladders to return. The default is 100; 0 asks for the count alone. */
    @Min(0)
    public @Nullable Integer limit;

    Question.Page page(FieldReader fields) {
        int size = fields.pageSize(limit, 100);
        return new Question.Page(question(fields), Objects.requireNonNullElse(offset, 0L), size);
    }
}
