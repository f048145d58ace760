package io.wordladder.container;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.env.DefaultPropertiesPropertySource;
import org.springframework.mock.env.MockEnvironment;

class AheadOfTimeGuardTest {
    @Test
    void findsSpringsOwnSettingsHoweverTheyAreGiven() {
        MockEnvironment environment = new MockEnvironment();
        Stream.of(
                        "MANAGEMENT_SERVER_PORT",
                        "springdoc.api-docs.enabled",
                        "server.ssl.bundle",
                        "SERVER_PORT",
                        "server.tomcat.max-connections",
                        "SERVER_SERVLET_CONTEXT_PATH",
                        "LADDER_ACCESS_LOG",
                        "logging.level.root",
                        "SERVERLESS")
                .forEach(name -> environment.setProperty(name, "1"));

        assertThat(AheadOfTimeGuard.settingsThatMayChangeBeans(environment))
                .containsExactlyInAnyOrder("MANAGEMENT_SERVER_PORT", "springdoc.api-docs.enabled", "server.ssl.bundle");
    }

    @Test
    void theServicesOwnDefaultsDoNotCount() {
        MockEnvironment environment = new MockEnvironment();
        DefaultPropertiesPropertySource.addOrMerge(
                Map.of("spring.threads.virtual.enabled", true), environment.getPropertySources());

        assertThat(AheadOfTimeGuard.settingsThatMayChangeBeans(environment)).isEmpty();
    }
}
