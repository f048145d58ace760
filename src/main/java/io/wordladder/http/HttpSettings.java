package io.wordladder.http;

import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.springframework.util.unit.DataSize;

/**
 * All that this package and those below it know about the application.
 *
 * @param controllerPackage where the application's own controllers are
 * @param listLimits the value of each limit that a {@code MaxEntries} annotation can name
 * @param mostValues the most strings and numbers that a body within those limits can hold
 * @param applicationBytes the heap that the application holds for itself at the moment, and requests cannot have
 */
public record HttpSettings(
        String controllerPackage,
        List<String> corsOrigins,
        DataSize bodySize,
        Duration searchTime,
        Duration transferTime,
        Map<String, Integer> listLimits,
        long mostValues,

        LongSupplier applicationBytes,
        Wording wording) {

    /**
     * The parts of refusals that depend on the application.
     *
     * @param sampleBody a small, sound body
     * @param textTooLong what is said of a field that is too long for Jackson to read
     * @param smallerBody how to send less
     * @param lessWork how a request could ask for less work
     */
    public record Wording(
            String sampleBody, String textTooLong, String smallerBody, Function<HttpServletRequest, String> lessWork) {}

    /** A limit's value, as a refusal gives it. */
    public static String shown(Duration time) {
        BigDecimal millis = BigDecimal.valueOf(time.toNanos(), 6).stripTrailingZeros();
        return time.toNanosPart() == 0 ? time.toSeconds() + " s" : millis.toPlainString() + " ms";
    }

    public static String shown(DataSize size) {
        boolean whole = size.equals(DataSize.ofMegabytes(size.toMegabytes()));
        return size.toBytes() + " bytes" + (whole ? " (" + size.toMegabytes() + " MiB)" : "");
    }
}
