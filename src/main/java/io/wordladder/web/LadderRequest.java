package io.wordladder.web;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.service.Question;
import org.jspecify.annotations.Nullable;

/** Two words, and the rules for getting from one to the other. */
public final class LadderRequest extends QuestionFields {
    /**
     * `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words, even if it is
     * longer. The graph, the picture and the comparison of algorithms take only `short`.
     */
    @Schema(allowableValues = {"short", "common"})
    public @Nullable String prefer;

    Question.Single single(FieldReader fields) {
        return new Question.Single(question(fields), fields.preference(prefer));
    }

    /** For the routes that show all shortest ladders. */
    Question shortestOnly(FieldReader fields) {
        Question.Single single = single(fields);
        if (single.prefer() == Question.Preference.COMMON) {
            fields.problems.add(
                    "prefer",
                    "cannot be common here, since this route shows shortest ladders",
                    "leave it out, or ask /ladder");
        }
        return single.question();
    }
}
