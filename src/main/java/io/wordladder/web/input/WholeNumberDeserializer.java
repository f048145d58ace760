package io.wordladder.web.input;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads 3, 3.0, "3" and 0.3e1 alike, since many programming languages write whole numbers so. Jackson's own would read 3.5 as 3. */
final class WholeNumberDeserializer<T> extends ValueDeserializer<T> {
    private static final Pattern DECIMAL = Pattern.compile(" *[-+]?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})? *");

    private final int bits;
    private final Function<BigInteger, T> narrow;
    private final @Nullable BeanProperty field;

    WholeNumberDeserializer(int bits, Function<BigInteger, T> narrow) {
        this(bits, narrow, null);
    }

    private WholeNumberDeserializer(int bits, Function<BigInteger, T> narrow, @Nullable BeanProperty field) {
        this.narrow = narrow;
        this.bits = bits;
        this.field = field;
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
        return new WholeNumberDeserializer<>(bits, narrow, property);
    }

    /** A number that fits its type is held to its range by Bean Validation. */
    @Override
    public @Nullable T deserialize(JsonParser parser, DeserializationContext context) {
        String text = parser.currentToken().isScalarValue() ? parser.getString() : "";
        BigDecimal number = DECIMAL.matcher(text).matches() ? new BigDecimal(text.strip()).stripTrailingZeros() : null;
        if (number != null && number.scale() <= 0 && number.toBigInteger().bitLength() < bits) {
            return narrow.apply(number.toBigInteger());
        }
        boolean several = text.contains(",") || parser.hasToken(JsonToken.START_ARRAY);
        return Binding.of(context)
                .skip(parser, "must be a whole number" + range(), several ? "give just one, in digits alone" : "");
    }

    private String range() {
        Min min = field == null ? null : field.getAnnotation(Min.class);
        Max max = field == null ? null : field.getAnnotation(Max.class);
        return (min == null ? " up" : " from " + min.value()) + " to "
                + (max == null ? Long.MAX_VALUE >>> (Long.SIZE - bits) : max.value());
    }
}
