package io.wordladder.lesson;

import io.swagger.v3.oas.annotations.media.Schema;
import org.hibernate.validator.constraints.CodePointLength;

/** A lesson, and the text at the top of its sheet. */
@Schema(name = "LessonSheetRequest")
public class LessonSheetRequest extends LessonRequest {
    /** The heading of the sheet. The default is Word Ladders, in the list's language. */
    @CodePointLength(max = 200)
    @Schema(example = "Week 3", maxLength = 200)
    public String title = "";

    /** Your own sentence in place of the usual instruction, in any language. */
    @CodePointLength(max = 500)
    @Schema(maxLength = 500)
    public String instruction = "";

    /** In an address that the form has made, this stands for a {@code practice} that is too long for it. */
    @Schema(hidden = true)
    public String packed = "";
}
