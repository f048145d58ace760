package io.wordladder.web;

import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;

/** Says how long a reply may be kept. A reply that may be kept gets its ETag from {@link ETagFilter}. */
public final class Caching {
    /** It is short so that a word which an editor has banned soon goes, and not public since a list may be private. */
    private static final CacheControl FOR_A_MINUTE = CacheControl.maxAge(Duration.ofMinutes(1));

    private Caching() {}

    /** For a reply that follows from its URL. */
    public static <T> ResponseEntity<T> forAMinute(T body) {
        return forAMinuteIf(true, body);
    }

    public static <T> ResponseEntity<T> forAMinuteIf(boolean repeatable, T body) {
        return ResponseEntity.ok()
                .cacheControl(repeatable ? FOR_A_MINUTE : CacheControl.noStore())
                .body(body);
    }
}
