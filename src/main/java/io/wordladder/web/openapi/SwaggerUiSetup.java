package io.wordladder.web.openapi;

import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Leads from the root to Swagger UI. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnProperty(
        name = {"springdoc.api-docs.enabled", "springdoc.swagger-ui.enabled"},
        matchIfMissing = true)
class SwaggerUiSetup implements WebMvcConfigurer {
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        // Each address is relative, so that it holds under any prefix.
        registry.addRedirectViewController("/", "swagger-ui/index.html");
        registry.addRedirectViewController("/swagger-ui", "swagger-ui/index.html");
        registry.addRedirectViewController("/swagger-ui/", "index.html");
    }

    /** This page takes the place of Swagger UI's own, since it can show pictures. */
    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/swagger-ui/index.html").addResourceLocations("classpath:/static/");
    }
}
