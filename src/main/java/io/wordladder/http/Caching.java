package io.wordladder.http;

import java.time.Duration;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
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
        // Spring matches no reply to "*", which stands for any.
        boolean anyWillDo = RequestContextHolder.currentRequestAttributes() instanceof ServletRequestAttributes current
                && "*".equals(current.getRequest().getHeader(HttpHeaders.IF_NONE_MATCH));
        ResponseEntity.BodyBuilder reply = ResponseEntity.status(anyWillDo ? HttpStatus.NOT_MODIFIED : HttpStatus.OK)
                .cacheControl(FOR_AN_HOUR)
                .eTag(hash);
        return anyWillDo ? reply.build() : reply.body(body);
    }

    public static <T> ResponseEntity<T> never(T body) {
        return ResponseEntity.ok().cacheControl(CacheControl.noStore()).body(body);
    }
}
