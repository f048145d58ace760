package io.wordladder.http.input;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.NumberUtils;

/** Reads whole numbers as clients write them. */
final class WholeNumbers {
    private static final Pattern DECIMAL = Pattern.compile(" *-?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})? *");

    private WholeNumbers() {}

    /**
     * Reads 3, 3.0 and 3e2 alike, since many programming languages write whole numbers so. A query may also have whatever
     * Spring takes for a number, such as +3. Returns null for any other text.
     */
    static @Nullable BigInteger parse(String text, boolean inQuery) {
        if (DECIMAL.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text.strip());
            return number.stripTrailingZeros().scale() > 0 ? null : number.toBigInteger();
        }
        try {
            return inQuery ? NumberUtils.parseNumber(text, BigInteger.class) : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }
}
