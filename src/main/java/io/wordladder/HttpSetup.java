package io.wordladder;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.http.HttpSettings;
import io.wordladder.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Tells the {@code http} packages, which know nothing of ladders, about this application. */
@Configuration(proxyBeanMethods = false)
class HttpSetup {
    /** The request fields that hold a word, or a list of words. */
    private static final Set<String> WORD_FIELDS = Set.of("begin", "target", "words", "avoid", "path", "ends", "veto");

    @Bean
    HttpSettings httpSettings(Settings settings, Dictionaries dictionaries) {
        Settings.Limits limits = settings.limits();
        Map<String, Integer> listLimits = Map.ofEntries(
                Map.entry("list-size", limits.listSize()),
                Map.entry("batch-size", limits.batchSize()),
                Map.entry("path-length", limits.pathLength()),
                Map.entry("series-length", limits.seriesLength()));
        return new HttpSettings(
                HttpSetup.class.getPackageName(),
                settings.corsOrigins(),
                limits.bodySize(),
                limits.searchTime(),
                limits.transferTime(),
                listLimits,
                dictionaries::bytes,
                new HttpSettings.Wording(
                        "{\"begin\": \"cold\", \"target\": \"warm\"}",
                        HttpSetup::sampleArray,
                        field -> WORD_FIELDS.contains(field) ? "the word-length limit of " + limits.wordLength() : null,
                        "send a shorter list, or name a dictionary",
                        HttpSetup::lessWork));
    }

    private static String sampleArray(String field) {
        return switch (field) {
            case "moves" -> "[\"change\", \"add-remove\"]";
            case "steps" -> "[4, 5]";
            case "pairs", "skip" -> "[{\"begin\": \"cold\", \"target\": \"warm\"}]";
            default -> "[\"cold\", \"cord\"]";
        };
    }

    /** Advises how to ask for less work. It names only fields that the request's route has. */
    private static String lessWork(HttpServletRequest request) {
        String route = request.getServletPath();
        String orShorterList = request.getMethod().equals("POST") ? ", or with a shorter list" : "";
        if (route.startsWith("/puzzles")) {
            return "ask for fewer steps, an earlier page or a lower minWays" + orShorterList;
        }
        if (route.startsWith("/ladder")) {
            return "ask with " + (route.endsWith("/batch") ? "fewer pairs, " : "") + "fewer moves or a lower maxRarity"
                    + orShorterList;
        }
        return route.endsWith("/puzzle") ? "ask for fewer steps, or fix one end" : "the operator can raise that limit";
    }
}
