package io.wordladder.web;

import io.wordladder.settings.Settings;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.Problems;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsProcessor;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/** Lets pages of the configured origins call the service. */
@Configuration(proxyBeanMethods = false)
class CorsSetup {
    @Bean
    FilterRegistrationBean<CorsFilter> corsFilter(Settings settings, Problems problems) {
        CorsConfiguration rules = new CorsConfiguration();
        rules.setAllowedOriginPatterns(settings.corsOrigins());
        rules.addAllowedMethod(CorsConfiguration.ALL);
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.setExposedHeaders(List.of(HttpHeaders.ETAG, HttpHeaders.RETRY_AFTER));
        rules.setMaxAge(Duration.ofHours(1));
        CorsProcessor standard = new DefaultCorsProcessor();
        CorsFilter filter = new CorsFilter(request -> rules);
        // Spring would refuse every request from another origin, and with them Swagger UI behind a proxy that ends TLS.
        filter.setCorsProcessor((unused, request, response) -> {
            if (rules.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null) {
                return standard.processRequest(rules, request, response);
            }
            if (!settings.corsOrigins().isEmpty()) {
                // Otherwise a cache would hand this reply, without the headers, to an allowed page.
                response.addHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
            }
            if (CorsUtils.isPreFlightRequest(request)) {
                problems.write(
                        ErrorCode.FORBIDDEN.refusal(
                                "pages of this origin may not call the service; add it to ladder.cors-origins"),
                        request,
                        response);
            }
            return true;
        });
        FilterRegistrationBean<CorsFilter> registration = new FilterRegistrationBean<>(filter);
        // It runs before admission, so that pages can read refusals too.
        registration.setOrder(-1);
        return registration;
    }
}
