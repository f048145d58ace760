package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;

/** The words among which the longest ladder is wanted. */
public record LongestQuery(
        @Parameter(description = "The letters in each word.", example = "5") @NotNull @Min(1)
        Integer length) {}
