package io.wordladder.http;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Adjusts which URLs the server answers. */
@Configuration(proxyBeanMethods = false)
class UrlSetup {
    /** Lets a value in a URL's path hold a slash or a backslash. */
    @Bean
    TomcatConnectorCustomizer encodedSlashes() {
        return connector -> {
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        };
    }

    /** Only the two probes are offered, but Boot cannot serve them without the page above them. This hides that page. */
    @Bean
    FilterRegistrationBean<Filter> noHealthPage() {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>((request, response, chain) ->
                ((HttpServletResponse) response).sendError(HttpServletResponse.SC_NOT_FOUND));
        registration.addUrlPatterns("/actuator/health", "/actuator/health/");
        return registration;
    }
}
