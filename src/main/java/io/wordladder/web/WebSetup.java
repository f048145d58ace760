package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.http.HttpSettings;
import io.wordladder.service.Settings;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Tells the {@code http} package about this application, and leads from the root to Swagger UI. */
@Configuration(proxyBeanMethods = false)
class WebSetup implements WebMvcConfigurer {
    @Bean
    HttpSettings httpSettings(Settings settings, Dictionaries dictionaries) {
        Settings.Limits limits = settings.limits();
        Map<String, Integer> listLimits = Map.of(
                "list-size",
                limits.listSize(),
                "batch-size",
                limits.batchSize(),
                "path-length",
                limits.pathLength(),
                "series-length",
                limits.seriesLength());
        return new HttpSettings(
                WebSetup.class.getPackageName(),
                settings.corsOrigins(),
                limits.bodySize(),
                limits.searchTime(),
                limits.transferTime(),
                listLimits,
                2L * limits.listSize() + limits.pathLength() + limits.seriesLength() + 2L * limits.batchSize(),
                dictionaries::bytes,
                new HttpSettings.Wording(
                        "{\"begin\": \"cold\", \"target\": \"warm\"}",
                        "is far past the word-length limit of " + limits.wordLength(),
                        "send a shorter list, or name a dictionary",
                        "ask with a shorter list, fewer pairs or fewer moves"));
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addRedirectViewController("/", "/swagger-ui/index.html");
    }

    /** This page takes the place of Swagger UI's own, since it can show pictures. */
    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/swagger-ui/index.html").addResourceLocations("classpath:/static/");
    }
}
