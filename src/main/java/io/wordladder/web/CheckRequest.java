package io.wordladder.web;

import io.wordladder.http.MaxEntries;
import io.wordladder.service.Question;
import jakarta.validation.constraints.NotEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question, and a player's attempt at it. */
public final class CheckRequest extends QuestionFields {
    /** The player's words so far, from `begin` on. */
    @NotEmpty
    @MaxEntries("path-length")
    public @Nullable List<String> path;

    Question.Attempt attempt(FieldReader fields) {
        return new Question.Attempt(question(fields), fields.words("path", path));
    }
}
