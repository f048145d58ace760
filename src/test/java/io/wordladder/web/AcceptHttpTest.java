package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Accept headers that real clients send. */
class AcceptHttpTest {
    private static final String BROWSER = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "foo=bar",
                "char;charset=\"\"set=utf-16be",
                "char;charset=\"\"set=iso-8859-1",
                "Q=0.5;CHARSET=utf-16",
                "a=\"x;q=0,y\\\"\";charset=nonsense",
                "a=\";charset=utf-16"
            })
    void parametersNeverReachAReply(String parameters) {
        for (String route : List.of("/ladder?begin=%C3%A9&target=a", "/actuator/health", "/lessons/worksheet")) {
            Reply plain = service.get(route, "Accept", "application/json");
            Reply reply = service.get(route, "Accept", "application/json;" + parameters);

            assertThat(reply.text()).isEqualTo(plain.text());
            assertThat(reply.header("Content-Type")).isEqualTo(plain.header("Content-Type"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"application/json", "application/problem+json", "application/json, application/problem+json"})
    void aClientThatAsksOnlyForJsonGetsAPageOrAPicture(String accept) {
        Map.of(
                        "/ladder/graph.svg?begin=cold&target=warm", "image/svg+xml",
                        "/puzzles/worksheet?seed=1", "text/html;charset=UTF-8",
                        "/lessons/worksheet?practice=rain&seed=1", "text/html;charset=UTF-8")
                .forEach((route, type) -> {
                    Reply reply = service.get(route, "Accept", accept);
                    assertThat(reply.text()).isEqualTo(service.get(route).text());
                    assertThat(reply.header("Content-Type")).isEqualTo(type);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"/puzzles/worksheet?%3Cb%3E=1", "/lessons/worksheet?practice=rain&%3Cb%3E=1"})
    void anErrorIsAPageOnlyIfHtmlRanksAboveEveryJsonType(String route) {
        for (String accept : List.of(BROWSER, "text/html", "text/*", "text/html, application/json;q=0.9")) {
            Reply page = service.get(route, "Accept", accept);
            assertThat(page.response().statusCode()).isEqualTo(400);
            assertThat(page.response().body()).contains("role=\"alert\"", "&lt;b&gt;");
        }
        for (String accept : List.of(
                "*/*", "text/html, */*", "text/html, application/problem+json", "application/json, text/html;q=0.9")) {
            service.get(route, "Accept", accept).isInvalid();
        }
        service.get("/ladder", "Accept", BROWSER).isInvalid();
    }

    @Test
    void theDocumentDeclaresThePagesOfErrors() {
        service.get("/v3/api-docs")
                .json()
                .get("paths")
                .forEachEntry((path, operations) -> operations.forEach(operation -> assertThat(
                                operation.at("/responses/400/content").has("text/html"))
                        .as(path)
                        .isEqualTo(path.endsWith("/worksheet"))));
    }
}
