package io.wordladder.web;

import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.filter.RequestContextFilter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Spares each request two steps of Spring's that this service does not need, which speeds up a tiny request. */
@Configuration(proxyBeanMethods = false)
class DispatchSetup {
    /** Has Spring try our routes first. By default, it first compares a request with each of Actuator's. */
    DispatchSetup(RequestMappingHandlerMapping requestMappingHandlerMapping) {
        requestMappingHandlerMapping.setOrder(Ordered.HIGHEST_PRECEDENCE);
    }

    /** Turns off the filter that binds a request to its thread. Spring's servlet does that too, and soon enough. */
    @Bean
    static FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
        FilterRegistrationBean<RequestContextFilter> filter = new FilterRegistrationBean<>(new RequestContextFilter());
        filter.setEnabled(false);
        return filter;
    }
}
