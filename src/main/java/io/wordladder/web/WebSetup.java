package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.http.HttpSettings;
import io.wordladder.service.AnswerCache;
import io.wordladder.service.Settings;
import jakarta.servlet.http.HttpServletRequest;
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
                () -> dictionaries.bytes() + AnswerCache.MOST_BYTES,
                new HttpSettings.Wording(
                        "{\"begin\": \"cold\", \"target\": \"warm\"}",
                        "is far past the word-length limit of " + limits.wordLength(),
                        "send a shorter list, or name a dictionary",
                        WebSetup::lessWork));
    }

    /** Names only what the request's own route lets a caller change. */
    private static String lessWork(HttpServletRequest request) {
        String route = request.getServletPath();
        String orShorterList = request.getMethod().equals("POST") ? ", or with a shorter list" : "";
        if (route.equals("/puzzles")) {
            return "ask for fewer steps, an earlier page or a lower minWays" + orShorterList;
        }
        if (route.startsWith("/ladder")) {
            return "ask with " + (route.endsWith("/batch") ? "fewer pairs, " : "") + "fewer moves or a lower maxRarity"
                    + orShorterList;
        }
        return route.endsWith("/puzzle") ? "ask for fewer steps, or fix one end" : "the operator can raise that limit";
    }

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
