package io.wordladder.http.input;

import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads a JSON integer, and nothing else, as a whole number. */
final class WholeNumberReader<N extends Number> extends ValueDeserializer<N> {
    static final String EXPECTED = "must be a whole number within its range";

    private final int bits;
    private final Function<BigInteger, N> narrow;

    WholeNumberReader(int bits, Function<BigInteger, N> narrow) {
        this.bits = bits;
        this.narrow = narrow;
    }

    @Override
    public @Nullable N deserialize(JsonParser parser, DeserializationContext context) {
        BigInteger number = parser.hasToken(JsonToken.VALUE_NUMBER_INT) ? parser.getBigIntegerValue() : null;
        if (number == null || number.bitLength() >= bits) {
            FaultyValues.skip(parser, EXPECTED, "");
            return null;
        }
        return narrow.apply(number);
    }
}
