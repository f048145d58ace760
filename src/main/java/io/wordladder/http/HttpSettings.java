package io.wordladder.http;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.util.unit.DataSize;

/**
 * All that this package and those below it know about the application.
 *
 * @param controllerPackage where the application's own controllers are
 * @param listLimits the value of each limit that a {@code MaxEntries} annotation can name
 * @param mostValues the most strings and numbers that a body within those limits can hold
 * @param longestText the most chars in one JSON string
 * @param applicationBytes the heap that the application holds for itself, and requests cannot have
 */
public record HttpSettings(
        String controllerPackage,
        List<String> corsOrigins,
        DataSize bodySize,
        Duration searchTime,
        Duration transferTime,
        Map<String, Integer> listLimits,
        long mostValues,
        int longestText,
        long applicationBytes,
        Wording wording) {

    /**
     * The parts of refusals that depend on the application.
     *
     * @param sampleBody a small, sound body
     * @param textTooLong what is said of a field that is past {@code longestText}
     * @param smallerBody how to send less
     * @param quickerWork how to ask for less work
     */
    public record Wording(String sampleBody, String textTooLong, String smallerBody, String quickerWork) {}
}
