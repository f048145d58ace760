package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OperatingHttpTest {

    private static final String GAME = "https://game.example";
    private static final String COLD = "/ladder?begin=cold&target=warm";

    private final RunningService service = RunningService.shared();

    @Test
    void servesHealthWithNoDetailsAndNoOtherActuatorRoute() {
        service.get("/actuator/health/liveness").is("{'status': 'UP'}");
        service.get("/actuator/health/readiness").is("{'status': 'UP'}");
        service.get("/actuator/health").is("{'status': 'UP', 'groups': ['liveness', 'readiness']}");
        assertThat(List.of("", "/health/ping", "/env", "/heapdump", "/metrics"))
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
    void everyPlaceThatNamesTheVersionNamesThatOfTheBuild() throws IOException {
        String version =
                service.get("/actuator/info").json().at("/build/version").asString();

        assertThat(Files.readString(Path.of("pom.xml")))
                .containsPattern("word-ladder</artifactId>\\s*<version>" + version + "<");
        assertThat(service.get("/v3/api-docs").json().at("/info/version").asString())
                .isEqualTo(version);
        assertThat(Files.readString(Path.of("Dockerfile"))).contains("image.version=\"" + version + "\"");
        assertThat(Path.of("deploy/kustomization.yaml")).content().contains("newTag: " + version + "\n");
        assertThat(Path.of("CHANGELOG.md")).content().contains("\n## " + version + "\n");
    }

    @Test
    void withCompressionAGetIsCompressedAndAnEarlierTagStillHolds() {
        try (RunningService compressing = new RunningService("server.compression.enabled=true")) {
            for (String url : List.of("/puzzles?seed=1", "/ladder/graph.svg?begin=cold&target=warm")) {
                Reply plain = service.get(url);
                Reply packed = compressing.get(url, "Accept-Encoding", "gzip");

                assertThat(plain.header("Content-Length"))
                        .isEqualTo("" + plain.text().length());
                assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
                assertThat(List.of(plain.header("ETag"), packed.header("ETag")))
                        .allMatch(tag -> compressing
                                        .get(url, "If-None-Match", tag)
                                        .response()
                                        .statusCode()
                                == 304);
            }
        }
    }

    @Test
    @Tag("long")
    void routesThatAreNotOursAreNeverKeptWhereverTheyAreMoved() {
        try (RunningService moved = new RunningService("management.endpoints.web.base-path=/ops")) {
            assertThat(moved.get("/ops/health").response().headers().map()).doesNotContainKeys("cache-control", "etag");
            assertThat(moved.get(COLD).response().headers().map()).containsKeys("cache-control", "etag");
        }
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
