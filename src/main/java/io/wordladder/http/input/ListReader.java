package io.wordladder.http.input;

import io.wordladder.http.HttpSettings;
import java.util.ArrayList;
import java.util.List;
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
    private final ListLimit limit;
    private final Class<?> entryType;

    ListReader(HttpSettings settings, @Nullable MaxEntries limit, Class<?> entryType) {
        this.settings = settings;
        this.limit = ListLimit.of(limit, settings);
        this.entryType = entryType;
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty field) {
        return new ListReader(
                settings,
                field.getAnnotation(MaxEntries.class),
                field.getType().getContentType().getRawClass());
    }

    @Override
    public @Nullable List<?> deserialize(JsonParser parser, DeserializationContext context) {
        if (!parser.isExpectedStartArrayToken()) {
            FaultyValues.skip(parser, "must be an array", "");
            return null;
        }
        String field = parser.currentName();
        boolean ofObjects = !BeanUtils.isSimpleValueType(entryType);
        ValueDeserializer<Object> entries = context.findRootValueDeserializer(context.constructType(entryType));
        List<@Nullable Object> list = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (list.size() == limit.entries()) {
                limit.report(field, FieldProblems.ofThisRequest());
                throw FieldProblems.ofThisRequest().toRefusal();
            } else if (token == JsonToken.VALUE_NULL) {
                FaultyValues.skip(parser, "is null", "remove it");
                list.add(null);
            } else if (ofObjects && token != JsonToken.START_OBJECT) {
                FaultyValues.skip(parser, "must be an object", "");
                list.add(null);
            } else {
                list.add(entries.deserialize(parser, context));
            }
        }
        return list;
    }
}
