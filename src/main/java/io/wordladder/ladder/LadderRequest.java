package io.wordladder.ladder;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.WordChecker;

/** Two words, and the rules for getting from one to the other. */
public class LadderRequest extends Question {
    /**
     * `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words, even if it is longer. The graph,
     * the picture and the comparison of algorithms take only `short`.
     */
    @Schema(allowableValues = {"short", "common"})
    public String prefer = "short";

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        prefer = checker.choice("prefer", prefer, "short", "common");
    }

    /** The same fields, for the routes that show all shortest ladders. */
    @Schema(name = "LadderRequest", description = "Two words, and the rules for getting from one to the other.")
    public static class Shortest extends LadderRequest {
        @Override
        protected void normalize(WordChecker checker) {
            super.normalize(checker);
            if (prefer.equals("common")) {
                String message = "cannot be common here, since this route shows shortest ladders";
                reject("prefer", message, "leave it out, or ask /ladder");
            }
        }
    }
}
