package io.wordladder.web;

import io.wordladder.settings.Settings;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Problems;
import java.time.Duration;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/**
 * Lets pages of the configured origins call the service. It runs before admission, so that pages can read refusals too.
 */
@Component
@Order(-1)
class CorsRules extends CorsFilter {

    CorsRules(Settings settings, Problems problems) {
        super(request -> null);
        CorsConfiguration rules = new CorsConfiguration().setAllowedOriginPatterns(settings.corsOrigins());
        rules.addAllowedMethod(CorsConfiguration.ALL);
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.setExposedHeaders(List.of(HttpHeaders.ETAG, HttpHeaders.RETRY_AFTER));
        rules.setMaxAge(Duration.ofHours(1));
        // Spring would refuse every request from another origin, and with them Swagger UI behind a proxy that ends TLS.
        setCorsProcessor((unused, request, response) -> {
            if (rules.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null) {
                return new DefaultCorsProcessor().processRequest(rules, request, response);
            }
            if (!settings.corsOrigins().isEmpty()) {
                // Otherwise a cache would hand this reply, without the headers, to an allowed page.
                response.addHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
            }
            if (CorsUtils.isPreFlightRequest(request)) {
                String detail = "pages of this origin may not call the service; add it to ladder.cors-origins";
                problems.send(ErrorCode.FORBIDDEN.refusal(detail), request, response);
            }
            return true;
        });
    }
}
