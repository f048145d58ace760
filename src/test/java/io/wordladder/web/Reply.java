package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A reply, and what the tests expect of one. */
public record Reply(HttpResponse<String> response) {

    private static final Pattern JARGON =
            Pattern.compile("Exception|\\bjava\\.|jackson|springframework|wordladder\\.|\\[Source");

    public static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    /** The body of a 200. */
    public String text() {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    public JsonNode json() {
        return parse(text());
    }

    /** Single quotes stand for double ones. The wording of a detail is left to the tests of advice. */
    public void is(String expected) {
        assertThat(((ObjectNode) json()).without("detail")).isEqualTo(parse(expected.replace('\'', '"')));
    }

    /** Asserts a well-formed problem whose detail holds each of the texts, and returns it. */
    public JsonNode isRefused(int status, String code, String... inDetail) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(header("Cache-Control")).isEqualTo("no-store");
        assertThat(header("ETag")).isNull();
        assertThat(response.body()).doesNotContainPattern(JARGON).hasSizeLessThan(5_000);
        JsonNode problem = parse(response.body());
        assertThat(problem.get("status").asInt()).isEqualTo(status);
        assertThat(problem.get("code").asString()).isEqualTo(code);
        for (String text : inDetail) {
            assertThat(problem.get("detail").asString()).contains(text);
        }
        return problem;
    }

    public JsonNode isInvalid(String... inDetail) {
        return isRefused(400, "INVALID_REQUEST", inDetail);
    }
}
