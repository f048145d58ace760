package io.wordladder.settings;

import io.wordladder.engine.words.Words;
import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Positive;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/** Everything that an operator can set under {@code ladder}, as described in docs/operations.md. */
@Validated
@ConfigurationProperties("ladder")
public record Settings(
        @DefaultValue("") String dictionaryDir,
        @DefaultValue Map<String, String> dictionaries,
        @DefaultValue List<String> corsOrigins,
        @Valid @DefaultValue Limits limits) {

    public record Limits(
            @DefaultValue("64") @Positive @Max(Words.MAX_LENGTH)
            int wordLength,

            @DefaultValue("1000000") @Positive int listSize,
            @DefaultValue("16MB") DataSize bodySize,
            @DefaultValue("10000") @Positive int batchSize,
            @DefaultValue("1000") @Positive int pageSize,
            @DefaultValue("10000") @Positive int pathLength,
            @DefaultValue("10000") @Positive int seriesLength,
            @DefaultValue("100") @Positive @Max(10_000) int countDigits,
            @DefaultValue("1000000") @Positive int replyWords,
            @DefaultValue("5000") @Positive int pictureWords,
            @DefaultValue("1000000") @Positive int explainBudget,

            @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS) @DurationMin(nanos = 1) @DurationMax(days = 1)
            Duration searchTime,

            @DefaultValue("30s") @DurationUnit(ChronoUnit.SECONDS) @DurationMin(nanos = 1) @DurationMax(days = 1)
            Duration transferTime) {

        /** The value of a limit on the entries of a list, by its name. */
        public int entries(String name) {
            return switch (name) {
                case "list-size" -> listSize;
                case "batch-size" -> batchSize;
                case "path-length" -> pathLength;
                case "series-length" -> seriesLength;
                default -> throw new IllegalArgumentException(name);
            };
        }

        /** The index counts a list's letters in an int, so a larger body could overflow it. */
        @AssertTrue(message = "body-size must be from 1B to 1GB")
        boolean isBodySizeInRange() {
            return bodySize.toBytes() > 0 && bodySize.compareTo(DataSize.ofGigabytes(1)) <= 0;
        }
    }

    public @Nullable Path dictionaryFolder() {
        return dictionaryDir.isBlank() ? null : Path.of(dictionaryDir);
    }
}
