package io.wordladder.web;

import io.wordladder.web.errors.Routes;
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

/**
 * Lets caches keep the answer to a GET, unless its controller has said otherwise. The answer's ETag is a hash of its
 * bytes, so every replica agrees on it.
 */
@Component
@Order(1)
class CachingFilter extends ShallowEtagHeaderFilter {

    /** It is short so that a word which an editor has banned soon goes, and not public since a list may be private. */
    private static final String FOR_A_MINUTE = "max-age=60";

    /** These are not the service's own answers, and some are too large to buffer. */
    private static final Pattern OTHER_ROUTES = Pattern.compile("/(actuator|swagger-ui|v3|webjars)\\b.*");

    CachingFilter(ServerProperties server) {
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
        // An operator may have moved the other routes.
        if (status != HttpStatus.OK.value() || Routes.own(request) == null) {
            return false;
        }
        if (response.containsHeader(HttpHeaders.CACHE_CONTROL)) {
            return false;
        }
        response.setHeader(HttpHeaders.CACHE_CONTROL, FOR_A_MINUTE);
        if ("*".equals(request.getHeader(HttpHeaders.IF_NONE_MATCH))) {
            response.setStatus(HttpStatus.NOT_MODIFIED.value());
        }
        if (isWriteWeakETag()) {
            response.addHeader(HttpHeaders.VARY, "accept-encoding");
        }
        return true;
    }
}
