package io.wordladder.http.caching;

import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;

/** Says how long a reply may be kept. A reply that may be kept gets its ETag from {@link ETags}. */
public final class Caching {
    private static final CacheControl FOR_AN_HOUR =
            CacheControl.maxAge(Duration.ofHours(1)).cachePublic();

    private Caching() {}

    /** For a reply that follows from its URL. */
    public static <T> ResponseEntity<T> forAnHour(T body) {
        return forAnHourIf(true, body);
    }

    public static <T> ResponseEntity<T> forAnHourIf(boolean repeatable, T body) {
        return ResponseEntity.ok()
                .cacheControl(repeatable ? FOR_AN_HOUR : CacheControl.noStore())
                .body(body);
    }
}
