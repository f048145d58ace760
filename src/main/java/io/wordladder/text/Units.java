package io.wordladder.text;

import java.math.BigDecimal;
import java.time.Duration;
import org.springframework.util.unit.DataSize;

/** Writes the value of a limit as a refusal gives it. */
public final class Units {
    private Units() {}

    public static String of(Duration time) {
        BigDecimal millis = BigDecimal.valueOf(time.toNanos(), 6).stripTrailingZeros();
        return time.toNanosPart() == 0 ? time.toSeconds() + " s" : millis.toPlainString() + " ms";
    }

    public static String of(DataSize size) {
        boolean whole = size.equals(DataSize.ofMegabytes(size.toMegabytes()));
        return Plural.of(size.toBytes(), "byte") + (whole ? " (" + size.toMegabytes() + " MiB)" : "");
    }
}
