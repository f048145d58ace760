package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperatingHttpTest {

    private static final String GAME = "https://game.example";
    private static final String COLD = "/ladder?begin=cold&target=warm";

    private final RunningService service = RunningService.shared();

    @Test
    void servesTheProbesAndNoOtherActuatorRoute() {
        service.get("/actuator/health/liveness").is("{'status': 'UP'}");
        service.get("/actuator/health/readiness").is("{'status': 'UP'}");
        assertThat(List.of("", "/health", "/health/", "/health/ping", "/env", "/heapdump", "/metrics"))
                .allMatch(route -> service.get("/actuator" + route).response().statusCode() == 404);
    }

    @Test
    void metricsCountSearchesAndRefusalsWithoutCallersText() {
        service.get("/ladder?begin=secret&target=secret").text();
        service.get("/dictionaries/secret").isRefused(404, "NOT_FOUND");

        assertThat(service.get("/actuator/prometheus").text())
                .containsPattern("ladder_search_seconds_count\\{operation=\"ladder\",outcome=\"found\"} [1-9]")
                .containsPattern("ladder_refusals_total\\{code=\"NOT_FOUND\"} [1-9]")
                .doesNotContain("secret");
    }

    @Test
    void corsIsOffByDefault() {
        assertThat(service.get(COLD, "Origin", GAME).header("Access-Control-Allow-Origin"))
                .isNull();
        preflight(service, GAME).isRefused(403, "FORBIDDEN", "ladder.cors-origins");
    }

    @Test
    void corsLetsTheConfiguredOriginsReadAnswersAndRefusals() {
        try (RunningService open = new RunningService("ladder.cors-origins=https://other.example," + GAME)) {
            assertThat(List.of(
                            preflight(open, GAME),
                            open.get(COLD, "Origin", GAME),
                            open.post("/ladder", "{}", "Origin", GAME, "Content-Encoding", "gzip")))
                    .allMatch(reply -> GAME.equals(reply.header("Access-Control-Allow-Origin")));
            preflight(open, "https://stranger.example").isRefused(403, "FORBIDDEN");
            assertThat(open.get(COLD).header("Vary")).contains("Origin");
        }
    }

    private static Reply preflight(RunningService service, String origin) {
        return service.send(
                "OPTIONS",
                "/ladder",
                BodyPublishers.noBody(),
                "Origin",
                origin,
                "Access-Control-Request-Method",
                "POST",
                "Access-Control-Request-Headers",
                "content-type");
    }
}
