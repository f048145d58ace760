package io.wordladder.http;

import java.time.Duration;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import tools.jackson.databind.json.JsonMapper;

/** Says how long a reply may be kept. Spring answers a conditional request by the ETag that is set here. */
public final class Caching {
    private static final CacheControl FOR_AN_HOUR =
            CacheControl.maxAge(Duration.ofHours(1)).cachePublic();

    private Caching() {}

    /** For a reply that follows from its URL. Its ETag is its hash, which every replica agrees on. */
    public static <T> ResponseEntity<T> repeatable(T body) {
        byte[] bytes =
                body instanceof byte[] ready ? ready : JsonMapper.shared().writeValueAsBytes(body);
        String hash = DigestUtils.md5Hex(bytes);
        return ResponseEntity.ok().cacheControl(FOR_AN_HOUR).eTag(hash).body(body);
    }

    public static <T> ResponseEntity<T> never(T body) {
        return ResponseEntity.ok().cacheControl(CacheControl.noStore()).body(body);
    }
}
