package io.wordladder.http;

import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;
import org.springframework.web.method.HandlerMethod;

/**
 * All that the {@code http} packages know about the application.
 *
 * @param applicationPackage the package under which the application's own controllers are
 * @param listLimits the value of each limit that a {@code MaxEntries} annotation can name
 * @param applicationBytes the heap that the application holds for itself at the moment, and requests cannot have
 */
public record HttpSettings(
        String applicationPackage,
        List<String> corsOrigins,
        DataSize bodySize,
        Duration searchTime,
        Duration transferTime,
        Map<String, Integer> listLimits,
        LongSupplier applicationBytes,
        Wording wording) {

    /**
     * The parts of refusals that depend on the application.
     *
     * @param sampleBody a small, sound body
     * @param sampleArray gives a small, sound value for a field that takes an array
     * @param textLimit names the application's own limit on the length of a field's text, or gives null if it has none
     * @param smallerBody how to send less
     * @param lessWork how a request could ask for less work
     */
    public record Wording(
            String sampleBody,
            UnaryOperator<String> sampleArray,
            Function<String, @Nullable String> textLimit,
            String smallerBody,
            Function<HttpServletRequest, String> lessWork) {}

    /** Whether a handler is the application's, and not one of Spring's or springdoc's. */
    public boolean isOwnController(HandlerMethod handler) {
        return handler.getBeanType().getPackageName().startsWith(applicationPackage);
    }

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
