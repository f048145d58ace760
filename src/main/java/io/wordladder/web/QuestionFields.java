package io.wordladder.web;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.service.Question;
import io.wordladder.words.Move;
import jakarta.validation.constraints.NotNull;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of a question about one pair of words. */
public abstract class QuestionFields extends RuleFields {
    /** The first word. It need not be in the list. */
    @Schema(example = "cold")
    @NotNull
    public @Nullable String begin;

    /** The last word. There is no ladder unless it is in the list, or equals `begin`. */
    @Schema(example = "warm")
    @NotNull
    public @Nullable String target;

    Question question(FieldReader fields) {
        chooseLanguage(fields);
        Set<Move> allowed = fields.moves(moves);
        return new Question(fields.ends("", begin, target, allowed), wordList(fields), rules(allowed, fields));
    }
}
