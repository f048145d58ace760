package io.wordladder.http.input;

import io.wordladder.http.HttpSettings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The most entries that one list may have, and what a refusal calls that limit. */
record ListLimit(String name, int entries) {
    static final int DEFAULT = 100;

    static ListLimit of(@Nullable MaxEntries annotation, HttpSettings settings) {
        return annotation == null
                ? new ListLimit("limit", DEFAULT)
                : new ListLimit(
                        annotation.value() + " limit",
                        Objects.requireNonNull(settings.listLimits().get(annotation.value())));
    }

    void report(String field, FieldProblems problems) {
        problems.add(field, "has more entries than the " + name + " of " + entries, "send fewer");
    }
}
