package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Makes rows of a JSON file: one of each element of an array, or of each word and count of an object. */
final class JsonTable {
    private static final int MOST_COLUMNS = 100;

    private final JsonParser json;

    /** The keys of the objects in an array, which are the table's header. */
    private final List<String> keys = new ArrayList<>();

    private JsonTable(JsonParser json) {
        this.json = json;
    }

    /** Returns null for any other file, unless its name promises JSON. */
    static @Nullable Table of(TextFile file) {
        int line = 1;
        String problem = "this is not one JSON array or object";
        if ("[{".indexOf(Words.trim(file.text()).charAt(0)) >= 0) {
            try (JsonParser json = new JsonFactory()
                    .createParser(ObjectReadContext.empty(), file.text().replace('\ufeff', ' '))) {
                JsonTable reader = new JsonTable(json);
                List<Row> rows = json.nextToken() == JsonToken.START_ARRAY ? reader.array() : reader.object(false);
                if (json.nextToken() == null) {
                    Row header = reader.keys.isEmpty() ? null : new Row(line, reader.keys, null);
                    return new Table(Table.Kind.JSON, header, rows, List.of(), false);
                }
            } catch (JacksonException broken) {
                line = Objects.requireNonNullElse(broken.getLocation(), TokenStreamLocation.NA)
                        .getLineNr();
                problem = "the JSON is broken here";
            }
        }
        if (file.extension().equals("json")) {
            throw new WordFileException(
                    file.name(), line, problem, "Write [\"cat\", \"cot\"] or {\"cat\": 91, \"cot\": 7}.");
        }
        return null;
    }

    private List<Row> array() {
        List<Row> rows = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            Row row = switch (json.currentToken()) {
                case VALUE_STRING -> new Row(line(), List.of(cell()), null);
                case START_ARRAY -> tuple();
                case START_OBJECT -> record(new ArrayList<>());
                default -> new Row(line(), List.of(cell()), "is not a word");
            };
            if (!String.join("", row.cells()).isEmpty() || row.flaw() != null) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Whatever follows a word and its number, as in {@code ["cat", 91, "noun"]}, is left out. */
    private Row tuple() {
        int line = line();
        List<String> cells = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            cells.add(cell());
        }
        return new Row(line, cells.size() > 2 && Numbers.isNumber(cells.get(1)) ? cells.subList(0, 2) : cells, null);
    }

    /** Adds an object's values to the cells that the row has so far. */
    private Row record(List<String> cells) {
        int line = line();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            String cell = cell();
            String name = Words.normalize(key);
            if (!keys.contains(name) && keys.size() < MOST_COLUMNS) {
                keys.add(name);
            }
            cells.addAll(Collections.nCopies(keys.size() - cells.size(), ""));
            if (keys.contains(name)) {
                cells.set(keys.indexOf(name), cell);
            }
        }
        return new Row(line, cells, null);
    }

    /**
     * An object stands for what it has under the key "words", or for its only value if that is an array. Any other is a
     * table, whose first column has the keys.
     */
    private List<Row> object(boolean underWords) {
        List<Row> byKey = new ArrayList<>();
        List<Row> lists = new ArrayList<>();
        boolean hasWords = underWords;
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            int line = line();
            JsonToken value = json.nextToken();
            boolean isWords =
                    value.isStructStart() && !underWords && Words.normalize(key).equals("words");
            if (isWords) {
                lists.clear();
                keys.clear();
                hasWords = true;
            }
            if (value == JsonToken.START_OBJECT && !hasWords && (byKey.isEmpty() || !keys.isEmpty())) {
                if (keys.isEmpty()) {
                    keys.add("key");
                }
                byKey.add(record(new ArrayList<>(List.of(Words.trim(key)))));
                continue;
            }
            if (isWords
                    || (underWords && value.isStructStart())
                    || (byKey.isEmpty() && value == JsonToken.START_ARRAY)) {
                lists.addAll(value == JsonToken.START_ARRAY ? array() : object(true));
            }
            byKey.add(new Row(line, List.of(Words.trim(key), value.isStructStart() ? "[...]" : cell()), null));
            json.skipChildren();
        }
        return !lists.isEmpty() && (hasWords || byKey.size() == 1) ? lists : byKey;
    }

    /** The text of the current value. An array or an object is passed over, and has none. */
    private String cell() {
        json.skipChildren();
        String text = json.currentToken().isScalarValue() && !json.hasToken(JsonToken.VALUE_NULL)
                ? Words.trim(json.getString())
                : "";
        // In JSON, 2.810 never has thousands. Written with an exponent, it cannot be taken so.
        return json.hasToken(JsonToken.VALUE_NUMBER_FLOAT) && text.matches("[-\\d.]+") ? text + "e0" : text;
    }

    private int line() {
        return json.currentTokenLocation().getLineNr();
    }
}
