package io.wordladder.web;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;

/**
 * The text from which a puzzle or a lesson is drawn.
 *
 * @param isDrawn whether the service chose it, because the caller gave none
 */
public record Seed(String text, boolean isDrawn) {
    /** For an answer that needs no seed. */
    public static final Seed NONE = new Seed("", false);

    /** Draws a seed if none is given. A form sends an empty one for one that was left out. */
    public static Seed givenOrDrawn(String given) {
        if (!given.isEmpty()) {
            return new Seed(given, false);
        }
        return new Seed(HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()), true);
    }

    /** Starts the reply to a GET. Caches must not keep it if the seed was drawn, since the next one is another. */
    public ResponseEntity.BodyBuilder reply() {
        return ResponseEntity.ok().cacheControl(isDrawn ? CacheControl.noStore() : CacheControl.empty());
    }
}
