package io.wordladder.web.problem;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "An error, as RFC 9457 has it.",
        requiredProperties = {"title", "status", "code", "detail", "errors"})
public record Problem(
        @Schema(description = "The name of the HTTP status.", example = "Bad Request")
        String title,

        @Schema(description = "The HTTP status.", example = "400")
        int status,

        @Schema(
                description = "The kind of error, for programs. Later releases may add codes.",
                example = "INVALID_REQUEST")
        String code,

        @Schema(description = "The path that was asked for, if it could be read.", example = "/ladder") @Nullable
        String instance,

        @Schema(description = "What to change, for people.") String detail,

        @Schema(description = "Up to 20 faulty fields; empty if the error is not about fields.")
        List<FieldProblem> errors) {}
