package io.wordladder.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads a JSON array, up to its {@link MaxEntries}. A faulty entry is reported, and stands in the list as null. */
final class ListReader extends ValueDeserializer<List<?>> {
    private final HttpSettings settings;
    private final @Nullable BeanProperty field;

    /** Jackson makes a reader for each field from one that has none. */
    ListReader(HttpSettings settings, @Nullable BeanProperty field) {
        this.settings = settings;
        this.field = field;
    }

    static int mostEntries(@Nullable MaxEntries limit, HttpSettings settings) {
        return limit == null
                ? MaxEntries.DEFAULT
                : Objects.requireNonNull(settings.listLimits().get(limit.value()));
    }

    static void reportTooMany(String field, @Nullable MaxEntries limit, int most) {
        String name = limit == null ? "limit" : limit.value() + " limit";
        FieldProblems.ofThisRequest().add(field, "has more entries than the " + name + " of " + most, "send fewer");
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty field) {
        return new ListReader(settings, field);
    }

    @Override
    public @Nullable List<?> deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.isExpectedStartArrayToken()) {
            JsonProblems.skip(parser, "must be an array", "");
            return null;
        }
        MaxEntries limit = Objects.requireNonNull(field).getAnnotation(MaxEntries.class);
        int most = mostEntries(limit, settings);
        Class<?> entryType = field.getType().getContentType().getRawClass();
        boolean ofObjects = !BeanUtils.isSimpleValueType(entryType);
        ValueDeserializer<Object> entries = context.findRootValueDeserializer(context.constructType(entryType));
        List<@Nullable Object> list = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (list.size() == most) {
                reportTooMany(field.getName(), limit, most);
                throw FieldProblems.ofThisRequest().toRefusal();
            } else if (token == JsonToken.VALUE_NULL) {
                JsonProblems.skip(parser, "is null", "remove it");
                list.add(null);
            } else if (ofObjects && token != JsonToken.START_OBJECT) {
                JsonProblems.skip(parser, "must be an object", "");
                list.add(null);
            } else {
                list.add(entries.deserialize(parser, context));
            }
        }
        return list;
    }
}
