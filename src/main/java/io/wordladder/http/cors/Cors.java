package io.wordladder.http.cors;

import io.wordladder.guard.ErrorCode;
import io.wordladder.http.HttpSettings;
import io.wordladder.http.errors.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsProcessor;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Lets pages of the configured origins call the service. Other origins just get no CORS headers. Spring's
 * own filter would refuse them, and with them Swagger UI behind a proxy that ends TLS.
 */
@Component
@Order(-1) // It runs before admission, so that pages can read refusals too.
class Cors extends OncePerRequestFilter {
    private final CorsConfiguration rules = new CorsConfiguration();
    private final CorsProcessor processor = new DefaultCorsProcessor();
    private final boolean enabled;
    private final Problems problems;

    Cors(HttpSettings settings, Problems problems) {
        List<String> origins = settings.corsOrigins();
        this.problems = problems;
        enabled = !origins.isEmpty();
        rules.setAllowedOriginPatterns(origins);
        rules.addAllowedMethod(CorsConfiguration.ALL);
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.setExposedHeaders(List.of(HttpHeaders.ETAG, HttpHeaders.RETRY_AFTER));
        rules.setMaxAge(Duration.ofHours(1));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean allowed = rules.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null;
        if (allowed) {
            processor.processRequest(rules, request, response);
        } else if (enabled) {
            // Otherwise a cache would hand this reply, without the headers, to an allowed page.
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
        }
        if (!CorsUtils.isPreFlightRequest(request)) {
            chain.doFilter(request, response);
        } else if (!allowed) {
            String detail = "pages of this origin may not call the service; add it to ladder.cors-origins";
            problems.write(ErrorCode.FORBIDDEN.refusal(detail), request, response);
        }
    }
}
