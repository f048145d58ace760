package io.wordladder.dictionary.file;

import io.wordladder.guard.Quote;
import io.wordladder.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A file that is one JSON array of words, or one object of words and their counts. */
final class JsonWords {
    /**
     * One element of the array, or one field of the object.
     *
     * @param entry null if it holds no word
     */
    record Item(Line line, @Nullable Entry entry) {}

    private JsonWords() {}

    /** Returns null for any other file, unless its name promises JSON. */
    static @Nullable Shape<Item> shape(TextFile file) {
        int start = file.lines().isEmpty() ? 1 : file.lines().get(0).number();
        String problem = "this is not one JSON array or object";
        if (!file.lines().isEmpty() && "[{".indexOf(file.lines().get(0).text().charAt(0)) >= 0) {
            String text = file.text().replace('\ufeff', ' ');
            try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), text)) {
                List<Item> items = items(file, json);
                if (json.nextToken() == null) {
                    return new Shape<>("JSON", items, JsonWords::entry);
                }
            } catch (JacksonException broken) {
                start = broken.getLocation() == null
                        ? start
                        : broken.getLocation().getLineNr();
                problem = "the JSON is broken here";
            }
        }
        if (file.extension().equals("json")) {
            throw fault(new Line(file.name(), start, ""), problem);
        }
        return null;
    }

    private static List<Item> items(TextFile file, JsonParser json) {
        boolean counted = json.nextToken() == JsonToken.START_OBJECT;
        List<Item> items = new ArrayList<>();
        while (!json.nextToken().isStructEnd()) {
            String text = json.getString();
            Line line = new Line(file.name(), json.currentTokenLocation().getLineNr(), text);
            JsonToken value = counted ? json.nextToken() : json.currentToken();
            boolean sound = counted ? Numbers.isNumber(json.getString()) : value == JsonToken.VALUE_STRING;
            items.add(new Item(line, sound ? new Entry(line, text, counted ? json.getString() : null) : null));
            json.skipChildren();
        }
        return items;
    }

    private static @Nullable Entry entry(Item item) {
        Entry entry = item.entry();
        if (entry == null) {
            throw fault(item.line(), "the JSON at " + Quote.of(item.line().text()) + " is not a word, or has no count");
        }
        return Words.trim(entry.word()).isEmpty() ? null : entry;
    }

    private static WordFileException fault(Line line, String problem) {
        return line.fault(problem, "Write [\"cat\", \"cot\"] or {\"cat\": 91, \"cot\": 7}.");
    }
}
