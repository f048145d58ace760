package io.wordladder.web.problem;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(
        description = "What is wrong with one field.",
        requiredProperties = {"field", "message"})
public record FieldProblem(
        @Schema(description = "The field, with its index if it is in a list.", example = "pairs[3].target")
        String field,

        @Schema(
                description = "What is wrong, to be read after the field's name.",
                example = "has 4 letters but begin has 3")
        String message) {}
