package io.wordladder.web;

import io.wordladder.service.Settings;
import io.wordladder.web.admission.AdmissionFilter;
import io.wordladder.web.problem.ProblemWriter;
import io.wordladder.web.request.QueryCheck;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** What stands in front of the controllers, in this order: CORS, admission, ETags, the check of the query. */
@Configuration(proxyBeanMethods = false)
class WebSetup implements WebMvcConfigurer {

    @Bean
    FilterRegistrationBean<Filter> cors(Settings settings, ProblemWriter problems) {
        return filter(new Cors(settings.corsOrigins(), problems), AdmissionFilter.ORDER - 1, "/*");
    }

    @Bean
    FilterRegistrationBean<Filter> etags() {
        return filter(new Caching(), AdmissionFilter.ORDER + 1, "/ladder/*", "/dictionaries/*");
    }

    /** Boot cannot serve the two probes without the page above them. */
    @Bean
    FilterRegistrationBean<Filter> noHealthPage() {
        Filter notFound = (request, response, chain) ->
                ((HttpServletResponse) response).sendError(HttpServletResponse.SC_NOT_FOUND);
        return filter(notFound, AdmissionFilter.ORDER + 1, "/actuator/health", "/actuator/health/");
    }

    /** A word in a URL's path may hold a slash or a backslash. */
    @Bean
    TomcatConnectorCustomizer encodedSlashes() {
        return connector -> {
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        };
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new QueryCheck()).addPathPatterns("/ladder/**", "/dictionaries/**");
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addRedirectViewController("/", "/swagger-ui/index.html");
    }

    private static FilterRegistrationBean<Filter> filter(Filter filter, int order, String... paths) {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>(filter);
        registration.setOrder(order);
        registration.setUrlPatterns(List.of(paths));
        return registration;
    }
}
