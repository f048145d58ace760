package io.wordladder.puzzle;

import io.swagger.v3.oas.annotations.media.Schema;
import org.hibernate.validator.constraints.CodePointLength;

/** The puzzles of a worksheet, and how to print them. */
public class WorksheetRequest extends SeriesRequest {
    /** The heading of the sheet. The default is Word Ladders, in the list's language. */
    @CodePointLength(max = 200)
    @Schema(example = "Room 12", maxLength = 200)
    public String title = "";

    /**
     * `shading` (the default) marks the box whose letter changes. `clues` prints each empty rung's clue beside it.
     * `none` does neither.
     */
    @Schema(allowableValues = {"shading", "clues", "none"})
    public String help = "shading";

    /** Your own sentence in place of the usual instruction, in any language. */
    @CodePointLength(max = 500)
    @Schema(maxLength = 500)
    public String instruction = "";
}
