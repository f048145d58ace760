package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

class OpenApiTest {

    private final RunningService service = RunningService.shared();
    private final JsonNode api = service.get("/v3/api-docs").json();

    @TestFactory
    List<DynamicTest> everyExampleWorksAsItStands() {
        List<DynamicTest> tests = new ArrayList<>();
        api.get("paths").forEachEntry((path, operations) -> {
            JsonNode get = operations.get("get");
            if (get != null) {
                tests.add(dynamicTest("GET " + path, () -> assertDocumented(service.get(exampleUrl(path, get)), get)));
            }
            JsonNode post = operations.get("post");
            if (post != null) {
                JsonNode content = post.at("/requestBody/content/application~1json");
                List<JsonNode> bodies = new ArrayList<>(content.path("examples").findValues("value"));
                assertThat(bodies).as(path).isNotEmpty();
                bodies.forEach(body -> tests.add(dynamicTest(
                        "POST " + path + " " + body,
                        () -> assertDocumented(service.post(path, body.toString()), post))));
            }
        });
        assertThat(tests).hasSizeGreaterThan(14);
        return tests;
    }

    @Test
    void everythingIsDescribed() {
        List<JsonNode> parts = new ArrayList<>();
        api.get("paths")
                .forEach(path -> path.forEach(operation -> {
                    parts.add(operation);
                    operation.path("parameters").forEach(parts::add);
                    operation.get("responses").forEach(parts::add);
                    assertThat(operation.get("responses").propertyNames()).contains("200", "400", "500");
                }));
        api.at("/components/schemas").forEach(schema -> {
            parts.add(schema);
            schema.get("properties").forEach(parts::add);
        });

        assertThat(parts)
                .allSatisfy(part ->
                        assertThat(resolve(part).path("description").asString()).isNotBlank());
    }

    @Test
    void suitsGeneratedClients() {
        JsonNode schemas = api.at("/components/schemas");

        assertThat(api.findValues("default")).isEmpty();
        schemas.forEachEntry(
                (name, schema) -> assertThat(schema.path("additionalProperties").toString())
                        .as(name)
                        .isEqualTo(name.endsWith("Request") || name.equals("Pair") ? "false" : ""));
        assertThat(schemas.at("/LadderRequest/required").values())
                .map(JsonNode::asString)
                .containsExactly("begin", "target");
        for (String request : List.of(
                "LadderRequest", "AllRequest", "CheckRequest", "BatchRequest", "SeriesRequest", "WorksheetRequest")) {
            JsonNode schema = schemas.required(request);
            schema.get("properties")
                    .forEachEntry((name, field) -> assertThat(
                                    field.path("nullable").asBoolean(false))
                            .as(name)
                            .isNotEqualTo(schema.path("required").toString().contains('"' + name + '"')));
        }
        assertThat(schemas.at("/LadderRequest/properties/words/items").propertyNames())
                .containsExactly("type");
        assertThat(List.of("/LadderReply/properties/reason", "/Problem/properties/code", "/Mistake/properties/code"))
                .allSatisfy(field -> assertThat(schemas.at(field).propertyNames())
                        .contains("type")
                        .doesNotContain("enum"));
    }

    @Test
    void declaresCachingNullsAndThatThereIsNoAuthentication() {
        JsonNode get = api.at("/paths/~1ladder/get");

        assertThat(api.get("security")).isEqualTo(Reply.parse("[]"));
        assertThat(api.at("/components/schemas/LadderRequest/properties/prefer/enum"))
                .isEqualTo(Reply.parse("[\"short\", \"common\", null]"));
        assertThat(get.get("parameters").findValuesAsString("name")).contains("If-None-Match");
        assertThat(List.of("200", "304"))
                .allMatch(status -> get.at("/responses/" + status + "/headers").has("ETag"));
    }

    @Test
    void aRouteOffersOnlyThePreferencesThatItTakes() {
        JsonNode refused = Reply.parse("[\"common\"]");
        for (String route : List.of("graph", "explain", "graph.svg")) {
            JsonNode body = api.at("/paths/~1ladder~1" + route + "/post/requestBody");

            service.post("/ladder/" + route, "{'begin': 'a', 'target': 'a', 'prefer': 'common'}")
                    .isInvalid("prefer");
            assertThat(body.get("description").asString()).doesNotContain("`common`");
            assertThat(body.findValue("schema").at("/not/properties/prefer/enum"))
                    .isEqualTo(refused);
            assertThat(body.findValuesAsString("$ref")).containsExactly("#/components/schemas/LadderRequest");
        }
        assertThat(api.at("/paths/~1ladder~1graph.svg/get/parameters").toString())
                .doesNotContain("\"common\"");
        assertThat(api.at("/paths/~1ladder/get/parameters").toString()).contains("\"common\"");
    }

    @Test
    void everyAddressHoldsUnderAPrefix() {
        for (String start : List.of("/", "/swagger-ui", "/swagger-ui/")) {
            assertThat(URI.create("https://proxy.example/games" + start)
                            .resolve(service.get(start).header("Location")))
                    .hasPath("/games/swagger-ui/index.html");
        }
        assertThat(service.get("/swagger-ui/index.html").text()).contains("<title>Word Ladder</title>");
        assertThat(URI.create("https://proxy.example/games/v3/api-docs")
                        .resolve(api.at("/servers/0/url").asString()))
                .hasPath("/games/");
    }

    static String exampleUrl(String path, JsonNode operation) {
        String url = path;
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (JsonNode parameter : operation.path("parameters")) {
            String name = parameter.get("name").asString();
            if (parameter.get("in").asString().equals("path")) {
                url = url.replace(
                        "{" + name + "}", parameter.required("example").asString());
            } else if (parameter.has("example")) {
                JsonNode example = parameter.get("example");
                (example.isArray() ? example.valueStream() : Stream.of(example))
                        .forEach(
                                value -> query.add(name + "=" + value.asString().replace(' ', '+')));
            }
        }
        return url + query;
    }

    private void assertDocumented(Reply reply, JsonNode operation) {
        assertThat(reply.text()).doesNotContain("\"found\":false", "No ladder from");
        JsonNode content = operation
                .at("/responses/200/content")
                .required(reply.header("Content-Type").replace(";charset=UTF-8", ""));
        if (reply.header("Content-Type").equals("application/json")) {
            assertFits(reply.json(), content.get("schema"));
        }
    }

    private void assertFits(JsonNode value, JsonNode reference) {
        JsonNode schema = resolve(reference);
        switch (schema.get("type").asString()) {
            case "object" -> {
                schema.path("required")
                        .forEach(name -> assertThat(value.propertyNames()).contains(name.asString()));
                value.forEachEntry((name, field) -> assertFits(
                        field,
                        schema.has("properties")
                                ? schema.get("properties").required(name)
                                : schema.get("additionalProperties")));
            }
            case "array" -> value.asArray().forEach(item -> assertFits(item, schema.get("items")));
            case "integer" -> assertThat(value.isIntegralNumber()).isTrue();
            default ->
                assertThat(value.getNodeType().name())
                        .isEqualToIgnoringCase(schema.get("type").asString());
        }
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? api.at(node.get("$ref").asString().substring(1)) : node;
    }
}
