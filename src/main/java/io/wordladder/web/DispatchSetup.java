package io.wordladder.web;

import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.filter.RequestContextFilter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Spares each request two steps of Spring's that this service does not need. In a tiny request, they show. */
@Configuration(proxyBeanMethods = false)
class DispatchSetup {
    /** By default, Spring first compares a request with each of Actuator's routes. */
    DispatchSetup(RequestMappingHandlerMapping requestMappingHandlerMapping) {
        requestMappingHandlerMapping.setOrder(Ordered.HIGHEST_PRECEDENCE);
    }

    /** Spring's servlet also binds each request to its thread, and none of our filters needs that done sooner. */
    @Bean
    static FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
        FilterRegistrationBean<RequestContextFilter> filter = new FilterRegistrationBean<>(new RequestContextFilter());
        filter.setEnabled(false);
        return filter;
    }
}
