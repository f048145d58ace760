package io.wordladder.ladder;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.web.input.Positional;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A ladder as a newspaper prints it: so many rungs, some of them given. */
public class FillRequest extends RulesRequest {
    /** From 2 to 100 entries. Each is a word; a pattern, in which `?` or `_` is any one letter; or `*` for any word. */
    @Positional(FillAdvice.WRITE_A_STAR)
    @NotNull
    @Size(min = 2, max = 100, message = "must have from {min} to {max} entries")
    @ArraySchema(arraySchema = @Schema(example = "[\"head\", \"h???\", \"teal\", \"*\", \"tall\", \"tail\"]"))
    public @Nullable List<String> rungs;

    /** The most ladders to return. The default is 10. */
    @Min(1)
    public @Nullable Integer limit;

    final List<RungPattern> patterns = new ArrayList<>();
    int pageSize;

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        pageSize = checker.pageSize(limit, 10);
        for (int i = 0; rungs != null && !problems().has("rungs") && i < rungs.size(); i++) {
            // Keyboards for Chinese, Japanese and Korean type the wide forms.
            String typed = rungs.get(i).replace('？', '?').replace('＿', '_').replace('＊', '*');
            if (typed.isBlank()) {
                reject("rungs[" + i + "]", "is blank", FillAdvice.WRITE_A_STAR);
            }
            patterns.add(new RungPattern(checker.word("rungs[" + i + "]", typed)));
        }
        if (!rules().moves().contains(Move.ADD_REMOVE)
                && !problems().has("moves")
                && !problems().has("language")) {
            requireOneLength(checker);
        }
    }

    private void requireOneLength(WordChecker checker) {
        int[] sized = IntStream.range(0, patterns.size())
                .filter(i -> !patterns.get(i).isAnyWord() && !problems().has("rungs[" + i + "]"))
                .toArray();
        for (int i : sized) {
            Ends two = new Ends(patterns.get(sized[0]).text(), patterns.get(i).text());
            if (checker.language().length(two.begin()) == checker.language().length(two.target())) {
                continue;
            }
            if (patterns.get(sized[0]).isOneWildcard() || patterns.get(i).isOneWildcard()) {
                checker.rejectLengths("rungs[" + i + "]", "rungs[" + sized[0] + "]", two, FillAdvice.WRITE_A_STAR);
            } else {
                checker.rejectLengths("rungs[" + i + "]", "rungs[" + sized[0] + "]", two, true);
            }
        }
    }
}
