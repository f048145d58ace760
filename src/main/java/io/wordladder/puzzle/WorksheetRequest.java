package io.wordladder.puzzle;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.WordChecker;
import io.wordladder.engine.model.ListedWord;
import java.util.List;
import org.hibernate.validator.constraints.CodePointLength;

/** The puzzles of a worksheet, and how to print them. */
public class WorksheetRequest extends SeriesRequest {
    /** The heading of the sheet. The default is Word Ladders, in the list's language. */
    @CodePointLength(max = 200)
    @Schema(example = "Room 12", maxLength = 200)
    public String title = "";

    /** `shading` (the default) marks the box whose letter changes. `clues` prints each empty rung's clue beside it. `none` does neither. */
    @Schema(allowableValues = {"shading", "clues", "none"})
    public String help = "shading";

    /** Your own sentence in place of the usual instruction, in any language. */
    @CodePointLength(max = 500)
    @Schema(maxLength = 500)
    public String instruction = "";

    @Override
    protected String defaultDictionary() {
        return "en-us";
    }

    @Override
    int usualPageSize() {
        return 6;
    }

    @Override
    List<String> unfitWords() {
        return notForSchool();
    }

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        help = checker.choice("help", help, "shading", "clues", "none");
    }

    /** Whether the sheet must not show a word, not even in its instruction. */
    boolean leavesOut(String word) {
        ListedWord listed =
                (showHidden || namedList() == null) ? null : lexicon().find(word);
        return unshown.contains(word) || avoid.contains(word) || (listed != null && listed.isHidden());
    }
}
