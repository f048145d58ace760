package io.wordladder.web;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/** How long the answer to a GET may be kept, and its ETag: a hash of the reply, so the same on every replica. */
final class Caching extends ShallowEtagHeaderFilter {

    static ResponseEntity.BodyBuilder repeatable() {
        return ResponseEntity.ok()
                .cacheControl(CacheControl.maxAge(Duration.ofHours(1)).cachePublic());
    }

    static ResponseEntity.BodyBuilder never() {
        return ResponseEntity.ok().cacheControl(CacheControl.noStore());
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("GET");
    }
}
