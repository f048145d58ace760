package io.wordladder.http.admission;

import java.math.BigDecimal;
import java.time.Duration;
import org.springframework.util.unit.DataSize;

/** A limit's value, as a refusal gives it. */
final class Amounts {

    private Amounts() {}

    static String of(Duration time) {
        BigDecimal millis = BigDecimal.valueOf(time.toNanos(), 6).stripTrailingZeros();
        return time.toNanosPart() == 0 ? time.toSeconds() + " s" : millis.toPlainString() + " ms";
    }

    static String of(DataSize size) {
        String mebibytes = size.toBytes() % Capacity.MIB == 0 ? " (" + size.toMegabytes() + " MiB)" : "";
        return size.toBytes() + " bytes" + mebibytes;
    }
}
