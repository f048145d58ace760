package io.wordladder.web.request;

import io.wordladder.service.Settings;
import io.wordladder.web.problem.Refusal;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/**
 * Reads a request's arrays, stopping at the first null or at the array's limit. Bean Validation would
 * see them only after millions of entries had filled the heap.
 */
final class ListReader extends ValueDeserializer<List<?>> {

    private static final int MOST_MOVES = 100;

    private record Kind(Class<?> entry, String limitName, int limit) {}

    private final Settings.Limits limits;

    ListReader(Settings.Limits limits) {
        this.limits = limits;
    }

    @Override
    public List<?> deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.isExpectedStartArrayToken()) {
            return (List<?>) context.handleUnexpectedToken(List.class, parser);
        }
        String field = parser.currentName();
        Kind kind = kindOf(field);
        ValueDeserializer<Object> entries = context.findRootValueDeserializer(context.constructType(kind.entry()));
        List<Object> list = new ArrayList<>();
        try {
            for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
                if (list.size() == kind.limit()) {
                    throw tooLong(field, kind.limitName(), kind.limit());
                }
                if (token == JsonToken.VALUE_NULL) {
                    throw Refusal.ofField(field(parser.streamReadContext()), "is null", "remove it");
                }
                list.add(entries.deserialize(parser, context));
            }
        } catch (JacksonException failure) {
            throw failure.prependPath(list, list.size());
        }
        return list;
    }

    static Refusal tooLong(String field, String limitName, int limit) {
        return Refusal.ofField(field, "has more entries than the " + limitName + " of " + limit, "send fewer");
    }

    private Kind kindOf(String field) {
        return switch (field) {
            case "pairs" -> new Kind(BatchRequest.Pair.class, "batch-size limit", limits.batchSize());
            case "path" -> new Kind(String.class, "path-length limit", limits.pathLength());
            case "moves" -> new Kind(String.class, "limit", MOST_MOVES);
            default -> new Kind(String.class, "list-size limit", limits.listSize());
        };
    }

    /** Where the parser stands, such as {@code pairs[3].target}. */
    static String field(TokenStreamContext at) {
        if (at.inRoot()) {
            return "";
        }
        String parent = field(at.getParent());
        return at.inArray()
                ? parent + "[" + at.getCurrentIndex() + "]"
                : parent + (parent.isEmpty() ? "" : ".") + at.currentName();
    }
}
