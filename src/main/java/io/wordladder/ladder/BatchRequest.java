package io.wordladder.ladder;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Pair;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Ends;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Many pairs of words, under one set of rules. */
public class BatchRequest extends RulesRequest {
    /** The ladders to find. */
    @NotNull
    @MaxEntries("batch-size")
    public @Nullable List<Pair> pairs;

    /** `short` (the default) picks a shortest ladder. `common` picks the one with the fewest rare words. */
    @Schema(allowableValues = {"short", "common"})
    public String prefer = "short";

    List<Ends> ends = List.of();

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        ends = checker.pairs("pairs", pairs, rules().moves());
        prefer = checker.choice("prefer", prefer, "short", "common");
    }
}
