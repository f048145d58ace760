package io.wordladder.container;

import io.wordladder.text.Quote;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.springframework.aot.AotDetector;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.env.DefaultPropertiesPropertySource;
import org.springframework.context.ApplicationListener;
import org.springframework.core.SpringProperties;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;

/**
 * The image starts from beans that its build has worked out ahead of time, and those cannot follow a setting that adds
 * or removes a bean. So if an operator has given any of Spring's own settings, this makes Spring start in its usual,
 * slower way. It is registered in spring.factories, since it has to run before there are beans.
 */
final class AheadOfTimeGuard implements ApplicationListener<ApplicationEnvironmentPreparedEvent> {
    private static final Pattern SPRINGS_OWN =
            Pattern.compile("(spring|springdoc|server|management)[._].*", Pattern.CASE_INSENSITIVE);

    /** No bean depends on these. Names are compared in lower case and without punctuation. */
    private static final Pattern HARMLESS = Pattern.compile(
            "server(port|address|servletcontextpath|tomcat.*)|spring(aotenabled|application(name|pid|version))");

    @Override
    public void onApplicationEvent(ApplicationEnvironmentPreparedEvent event) {
        if (!AotDetector.useGeneratedArtifacts()) {
            return;
        }
        List<String> settings = settingsThatMayChangeBeans(event.getEnvironment());
        if (!settings.isEmpty()) {
            SpringProperties.setProperty(AotDetector.AOT_ENABLED, "false");
            String message =
                    "Starting more slowly, without the ahead-of-time configuration, so that these take effect: {}";
            LoggerFactory.getLogger(AheadOfTimeGuard.class).info(message, Quote.printable(String.join(", ", settings)));
        }
    }

    static List<String> settingsThatMayChangeBeans(ConfigurableEnvironment environment) {
        return environment.getPropertySources().stream()
                // The build has seen the jar's own settings, and the defaults that main sets.
                .filter(source -> !DefaultPropertiesPropertySource.hasMatchingName(source))
                .filter(source -> !source.getName().contains("class path resource [application.properties]"))
                .flatMap(source -> source instanceof EnumerablePropertySource<?> listed
                        ? Stream.of(listed.getPropertyNames())
                        : Stream.empty())
                .filter(name -> SPRINGS_OWN.matcher(name).matches())
                .filter(name -> !HARMLESS.matcher(name.toLowerCase(Locale.ROOT).replaceAll("[._-]", ""))
                        .matches())
                .distinct()
                .toList();
    }
}
