package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.http.HttpSettings;
import io.wordladder.service.Settings;
import io.wordladder.words.Words;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Tells the {@code http} package about this application, and leads from the root to Swagger UI. */
@Configuration(proxyBeanMethods = false)
class WebSetup implements WebMvcConfigurer {
    /** This leaves room for the longest word that any setting allows, with blanks around it. */
    private static final int LONGEST_TEXT = 10 * Words.MAX_LENGTH * Words.MAX_CHARS_PER_LETTER;

    @Bean
    HttpSettings httpSettings(Settings settings, Dictionaries dictionaries) {
        Settings.Limits limits = settings.limits();
        return new HttpSettings(
                WebSetup.class.getPackageName(),
                settings.corsOrigins(),
                limits.bodySize(),
                limits.searchTime(),
                limits.transferTime(),
                Map.of(
                        "list-size",
                        limits.listSize(),
                        "batch-size",
                        limits.batchSize(),
                        "path-length",
                        limits.pathLength()),
                2L * limits.listSize() + limits.pathLength() + 2L * limits.batchSize(),
                LONGEST_TEXT,
                dictionaries.bytes(),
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
}
