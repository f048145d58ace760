package io.wordladder.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.InputStream;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/** Gives an ETag to each reply that may be kept. The tag is a hash of the reply's bytes, so every replica agrees on it. */
@Component
@Order(1)
class ETagFilter extends ShallowEtagHeaderFilter {
    /** These are not the service's own answers, and some are too large to buffer. */
    private static final Pattern OTHER_ROUTES = Pattern.compile("/(actuator|swagger-ui|v3|webjars)\\b.*");

    ETagFilter(ServerProperties server) {
        // Tomcat compresses no reply that has a strong ETag, since such a tag stands for the very bytes.
        setWriteWeakETag(server.getCompression().getEnabled());
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Set.of("GET", "HEAD").contains(request.getMethod())
                || OTHER_ROUTES.matcher(request.getServletPath()).matches();
    }

    /** Spring's own test leaves out HEAD, and its filter does not take {@code If-None-Match: *} for a match. */
    @Override
    protected boolean isEligibleForEtag(
            HttpServletRequest request, HttpServletResponse response, int status, InputStream body) {
        boolean mayBeKept = status == HttpStatus.OK.value()
                && String.valueOf(response.getHeader(HttpHeaders.CACHE_CONTROL)).contains("max-age");
        if (mayBeKept && "*".equals(request.getHeader(HttpHeaders.IF_NONE_MATCH))) {
            response.setStatus(HttpStatus.NOT_MODIFIED.value());
        }
        if (mayBeKept && isWriteWeakETag()) {
            response.addHeader(HttpHeaders.VARY, "accept-encoding");
        }
        return mayBeKept;
    }
}
