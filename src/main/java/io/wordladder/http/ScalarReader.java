package io.wordladder.http;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads text or a whole number, and reports any other value instead of converting it. */
final class ScalarReader<T> extends ValueDeserializer<T> {
    static final String WHOLE_NUMBER = "must be a whole number within its range";

    private static final Pattern NUMBER = Pattern.compile(" *-?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})? *");

    private final Function<JsonParser, @Nullable T> read;
    private final String expected;

    private ScalarReader(String expected, Function<JsonParser, @Nullable T> read) {
        this.read = read;
        this.expected = expected;
    }

    /** Huge text is refused before it is held in memory. */
    static ScalarReader<String> text(String tooLong) {
        return new ScalarReader<>("must be text in double quotes", parser -> {
            try {
                return parser.hasToken(JsonToken.VALUE_STRING) ? parser.getString() : null;
            } catch (StreamConstraintsException huge) {
                JsonProblems.skip(parser, tooLong, "");
                throw FieldProblems.ofThisRequest().toRefusal();
            }
        });
    }

    static <N> ScalarReader<N> wholeNumber(int bits, Function<BigInteger, N> narrow) {
        return new ScalarReader<>(WHOLE_NUMBER, parser -> {
            BigInteger number = parser.currentToken().isScalarValue() ? parseWhole(parser.getString()) : null;
            return number == null || number.bitLength() >= bits ? null : narrow.apply(number);
        });
    }

    /** Reads 3, 3.0 and 3e2 alike, since many languages write whole numbers so. Returns null for any other text. */
    static @Nullable BigInteger parseWhole(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return null;
        }
        BigDecimal number = new BigDecimal(text.strip());
        return number.stripTrailingZeros().scale() > 0 ? null : number.toBigInteger();
    }

    @Override
    public @Nullable T deserialize(JsonParser parser, DeserializationContext context) {
        T value = read.apply(parser);
        if (value == null) {
            JsonProblems.skip(parser, expected, "");
        }
        return value;
    }
}
