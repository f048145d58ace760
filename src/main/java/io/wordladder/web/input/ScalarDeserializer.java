package io.wordladder.web.input;

import io.wordladder.engine.model.HeapSize;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/**
 * Reads a text, a flag or a whole number strictly. Jackson's own would turn 12 into "12", 1 into true, and 3.5 into 3.
 */
final class ScalarDeserializer extends ValueDeserializer<Object> {

    private static final Pattern DECIMAL = Pattern.compile(" *[-+]?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})? *");

    private final Class<?> type;
    private final @Nullable BeanProperty field;

    ScalarDeserializer(Class<?> type, @Nullable BeanProperty field) {
        this.type = type;
        this.field = field;
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
        return new ScalarDeserializer(type, property);
    }

    /** A record's component of a primitive type cannot be null, so it is 0 or false if it is absent or faulty. */
    @Override
    public @Nullable Object getNullValue(DeserializationContext context) {
        boolean isInARecord =
                field != null && field.getMember().getDeclaringClass().isRecord();
        return isInARecord && type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : null;
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        Binding binding = Binding.of(context);
        if (type == String.class) {
            return text(parser, binding);
        }
        String text = parser.currentToken().isScalarValue() ? parser.getString() : "";
        boolean isFlag = type == boolean.class || type == Boolean.class;
        Object value = isFlag ? flag(text, parser, binding) : number(text, parser, binding);
        return value == null ? getNullValue(context) : value;
    }

    private static @Nullable Object flag(String text, JsonParser parser, Binding binding) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        return binding.skip(parser, "must be true or false", "");
    }

    static @Nullable Object text(JsonParser parser, Binding binding) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return binding.skip(parser, "must be text in double quotes", "");
        }
        binding.textLength(parser);
        binding.budget().reserve(HeapSize.HASH_ENTRY + HeapSize.ofText(parser.getString()));
        return parser.getString();
    }

    /**
     * Reads 3, 3.0, "3" and 0.3e1 alike, since many programming languages write whole numbers so. Bean Validation
     * checks the range.
     */
    private @Nullable Object number(String text, JsonParser parser, Binding binding) {
        int bits = type == long.class || type == Long.class ? Long.SIZE : Integer.SIZE;
        BigDecimal number = DECIMAL.matcher(text).matches() ? new BigDecimal(text.strip()).stripTrailingZeros() : null;
        if (number != null && number.scale() <= 0 && number.toBigInteger().bitLength() < bits) {
            return bits == Long.SIZE ? (Object) number.longValue() : (Object) number.intValue();
        }
        Min min = field == null ? null : field.getAnnotation(Min.class);
        Max max = field == null ? null : field.getAnnotation(Max.class);
        long highest = max == null ? Long.MAX_VALUE >>> (Long.SIZE - bits) : max.value();
        String range = (min == null ? "up" : "from " + min.value()) + " to " + highest;
        boolean several = text.contains(",") || parser.hasToken(JsonToken.START_ARRAY);
        return binding.skip(parser, "must be a whole number " + range, several ? "give just one, in digits alone" : "");
    }
}
