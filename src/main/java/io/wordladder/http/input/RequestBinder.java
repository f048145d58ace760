package io.wordladder.http.input;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ChargedList;
import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.HeapSize;
import io.wordladder.guard.MaxEntries;
import io.wordladder.http.HttpSettings;
import io.wordladder.words.TextList;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.NumberUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.StreamConstraintsException;

/**
 * Reads Jackson's tokens into a request record, for a body and for a query string alike. A value of the wrong type is
 * reported and passed over, so that the faults of later fields are found too. Jackson's own binding would stop at the
 * first, would keep an unknown field of any size in memory, and would make a string for each entry of a list.
 */
final class RequestBinder {
    /** Reading stops at a faulty value of more tokens than this, so that the refusal stays quick and cheap. */
    private static final int MOST_SKIPPED = 100_000;

    private final JsonParser parser;
    private final FieldProblems problems;
    private final Budget budget;
    private final HttpSettings settings;

    /** Whether the tokens stand for a query string, where a list is one parameter and is as short as a URL. */
    private final boolean inQuery;

    RequestBinder(JsonParser parser, boolean inQuery, FieldProblems problems, Budget budget, HttpSettings settings) {
        this.parser = parser;
        this.inQuery = inQuery;
        this.problems = problems;
        this.budget = budget;
        this.settings = settings;
    }

    /** Reads the object at whose start the parser stands. */
    Object readRecord(RequestType type) {
        @Nullable Object[] values = new Object[type.fields().size()];
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            RequestType.Field field = type.field(name);
            parser.nextToken();
            if (field == null) {
                Stream<String> known =
                        type.fields().stream().map(RequestType.Field::name).sorted();
                skip("is not a known field", known.collect(Collectors.joining(", ", "the known ones are ", "")));
            } else {
                values[field.index()] = readField(field);
            }
        }
        return type.create(values);
    }

    /** Reads the value at which the parser stands. Returns null if it is null or faulty. */
    @Nullable
    Object readField(RequestType.Field field) {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        if (!field.isList()) {
            return readValue(field);
        }
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            skip("must be an array, such as " + settings.wording().sampleArray().apply(field.name()), "");
            return null;
        }
        return field.valueType() == String.class ? readTexts(field) : readList(field);
    }

    /** This is the loop that reads a caller's words. It copies each one's chars, and makes no object for it. */
    private TextList readTexts(RequestType.Field field) {
        int mostEntries = mostEntries(field);
        TextList.Builder texts = new TextList.Builder(budget);
        while (nextEntry(field, texts.size(), mostEntries)) {
            if (parser.hasToken(JsonToken.VALUE_STRING)) {
                int length = textLength(field);
                texts.add(parser.getStringCharacters(), parser.getStringOffset(), length);
            } else {
                // This reports the fault. A blank keeps the entries after it at their indexes.
                readValue(field);
                texts.add("");
            }
        }
        return texts.build();
    }

    /** A faulty entry stands in the list as null. */
    private List<@Nullable Object> readList(RequestType.Field field) {
        int mostEntries = mostEntries(field);
        List<@Nullable Object> list = new ChargedList<>(budget, entry -> HeapSize.SMALL_OBJECT);
        while (nextEntry(field, list.size(), mostEntries)) {
            list.add(readValue(field));
        }
        return Collections.unmodifiableList(list);
    }

    /** Moves to a list's next entry, and returns false at the list's end. */
    private boolean nextEntry(RequestType.Field field, int entriesSoFar, int mostEntries) {
        if (parser.nextToken() == JsonToken.END_ARRAY) {
            return false;
        }
        if (entriesSoFar == mostEntries) {
            String limit =
                    field.maxEntries() == null ? "limit" : field.maxEntries().value() + " limit";
            problems.add(field.name(), "has more entries than the " + limit + " of " + mostEntries, "send fewer");
            throw problems.toRefusal();
        }
        return true;
    }

    private int mostEntries(RequestType.Field field) {
        if (field.maxEntries() != null) {
            return Objects.requireNonNull(
                    settings.listLimits().get(field.maxEntries().value()));
        }
        return inQuery ? Integer.MAX_VALUE : MaxEntries.DEFAULT;
    }

    /** Reads a text, a number or an object. Returns null if it is faulty. */
    private @Nullable Object readValue(RequestType.Field field) {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
            skip("is null", "remove it");
        } else if (field.holdsNumbers()) {
            return readNumber(field);
        } else if (field.valueType() == Boolean.class) {
            String text = parser.currentToken().isBoolean() || inQuery ? parser.getString() : "";
            if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
                return Boolean.valueOf(text);
            }
            skip("must be true or false", "");
        } else if (field.valueType() == String.class) {
            return readText(field);
        } else if (parser.hasToken(JsonToken.START_OBJECT)) {
            return readRecord(RequestType.of(field.valueType()));
        } else {
            skip("must be an object", "");
        }
        return null;
    }

    private @Nullable String readText(RequestType.Field field) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            skip("must be text in double quotes", "");
            return null;
        }
        int length = textLength(field);
        String text = new String(parser.getStringCharacters(), parser.getStringOffset(), length);
        budget.reserve(HeapSize.ofText(text));
        return text;
    }

    /** Has the parser read the current text into its buffer. Huge text is refused before all of it is in memory. */
    private int textLength(RequestType.Field field) {
        try {
            int length = parser.getStringLength();
            parser.streamReadConstraints().validateStringLength(length);
            return length;
        } catch (StreamConstraintsException huge) {
            String ownLimit = settings.wording().textLimit().apply(field.name());
            int mostChars = parser.streamReadConstraints().getMaxStringLength();
            skip(
                    ownLimit == null ? "is past the limit of " + mostChars + " characters" : "is far past " + ownLimit,
                    "");
            throw problems.toRefusal();
        }
    }

    private @Nullable Number readNumber(RequestType.Field field) {
        String text = parser.currentToken().isScalarValue() ? parser.getString() : "";
        BigInteger number = WholeNumbers.parse(text, inQuery);
        boolean isLong = field.valueType() == Long.class;
        if (number == null || number.bitLength() >= (isLong ? Long.SIZE : Integer.SIZE)) {
            boolean several = !field.isList() && (text.contains(",") || parser.hasToken(JsonToken.START_ARRAY));
            skip(
                    "must be a whole number from " + field.min() + " to " + field.max(),
                    several ? "give just one, in digits alone" : "");
            return null;
        }
        // A number that fits its type is held to its range by Bean Validation.
        return NumberUtils.convertNumberToTargetClass(number, field.valueType().asSubclass(Number.class));
    }

    /** Reports the value at which the parser stands, and moves to its last token. */
    private void skip(String message, String remedy) {
        int depth = parser.currentToken().isStructStart() ? 1 : 0;
        TokenStreamContext at = parser.streamReadContext();
        // At the start of an object or array, the parser is inside it already. A query's list is named as a whole.
        boolean inside = depth > 0 || (inQuery && at.inArray());
        problems.add(JsonProblems.fieldAt(inside ? at.getParent() : at), message, remedy);
        for (int skipped = 0; depth > 0; skipped++) {
            JsonToken token = parser.nextToken();
            if (token == null || skipped == MOST_SKIPPED) {
                throw problems.toRefusal();
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        }
    }
}
