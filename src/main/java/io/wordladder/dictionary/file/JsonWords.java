package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Entry;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * A JSON file: an array of words, an array of words with counts, or an object of words and their counts. An array may be
 * the only value of an object. Each element becomes a {@link Row}.
 */
final class JsonWords {
    private static final String REMEDY = "Write [\"cat\", \"cot\"] or {\"cat\": 91, \"cot\": 7}.";

    private final TextFile file;
    private final JsonParser json;

    private JsonWords(TextFile file, JsonParser json) {
        this.file = file;
        this.json = json;
    }

    /** Returns null for any other file, unless its name promises JSON. */
    static @Nullable Layout<Row> layout(TextFile file) {
        int start = file.lines().isEmpty() ? 1 : file.lines().get(0).number();
        String problem = "this is not one JSON array or object";
        if (!file.lines().isEmpty() && "[{".indexOf(file.lines().get(0).text().charAt(0)) >= 0) {
            try (JsonParser json = new JsonFactory()
                    .createParser(ObjectReadContext.empty(), file.text().replace('\ufeff', ' '))) {
                JsonWords reader = new JsonWords(file, json);
                Layout<Row> layout = json.nextToken() == JsonToken.START_ARRAY ? reader.array() : reader.object();
                if (json.nextToken() == null) {
                    return layout;
                }
            } catch (JacksonException broken) {
                start = broken.getLocation() == null
                        ? start
                        : broken.getLocation().getLineNr();
                problem = "the JSON is broken here";
            }
        }
        if (file.extension().equals("json") && !file.lines().isEmpty()) {
            throw new WordFileException(file.name(), start, problem, REMEDY);
        }
        return null;
    }

    private Layout<Row> array() {
        List<Row> rows = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            Line line = line();
            rows.add(new Row(
                    line,
                    switch (json.currentToken()) {
                        case VALUE_STRING -> List.of(line.text());
                        case START_ARRAY -> pair();
                        default -> List.of();
                    }));
            json.skipChildren();
        }
        boolean hasCounts =
                2 * rows.stream().filter(row -> row.cells().size() == 2).count() > rows.size();
        return layoutOf(rows, hasCounts, true);
    }

    /** Reads {@code ["cat", -3.1]} to its end. Any other array gives no cells. */
    private List<String> pair() {
        boolean startsWithText = false;
        List<String> cells = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            startsWithText |= cells.isEmpty() && json.hasToken(JsonToken.VALUE_STRING);
            // In JSON, 2.810 never has thousands. Written with an exponent, it cannot be taken so.
            boolean plainDecimal = json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
                    && json.getString().matches("[-\\d.]+");
            cells.add(json.getString() + (plainDecimal ? "e0" : ""));
            json.skipChildren();
        }
        return startsWithText && cells.size() > 1 ? List.of(cells.get(0), cells.get(1)) : List.of();
    }

    private Layout<Row> object() {
        List<Row> rows = new ArrayList<>();
        Layout<Row> firstValue = null;
        while (json.nextToken() != JsonToken.END_OBJECT) {
            Line line = line();
            JsonToken value = json.nextToken();
            rows.add(new Row(line, List.of(line.text(), json.getString())));
            firstValue = value == JsonToken.START_ARRAY && rows.size() == 1 ? array() : null;
            json.skipChildren();
        }
        // A few negative numbers among counts are faults, as they were before logarithms could be read.
        boolean signed =
                100 * rows.stream().filter(row -> row.cell(1).startsWith("-")).count() >= rows.size();
        return firstValue != null ? firstValue : layoutOf(rows, true, signed);
    }

    private Line line() {
        return new Line(file.name(), json.currentTokenLocation().getLineNr(), json.getString());
    }

    private static Layout<Row> layoutOf(List<Row> rows, boolean hasCounts, boolean signed) {
        Predicate<String> isCount = signed ? Numbers::isSignedNumber : Numbers::isNumber;
        return new Layout<>(rows, row -> {
            if (hasCounts ? !isCount.test(row.cell(1)) : row.cells().size() != 1) {
                return row.line()
                        .fault(
                                "the JSON at " + Quote.of(row.line().text()) + " is not a word, or has no count",
                                REMEDY);
            }
            return Words.trim(row.cell(0)).isEmpty()
                    ? null
                    : new Entry(row.line(), row.cell(0), hasCounts ? row.cell(1) : null);
        });
    }
}
