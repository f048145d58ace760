package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Every example in the OpenAPI document works, and its reply is the one that the document shows. */
class OpenApiExamplesTest {
    private static final Path RECORDING = Path.of("src/main/resources/openapi-replies.yaml");
    private static final String HEADING =
            "# Real replies to the examples of the OpenAPI document. To record them again, run\n# ./mvnw "
                    + "test -Dtest=OpenApiExamplesTest -Drecord\n";

    private final RunningService service = RunningService.shared();
    private final JsonNode api = service.get("/v3/api-docs").json();

    @Test
    void theRepliesThatAreShownAreReal() throws IOException {
        Map<String, Map<String, Object>> real = new TreeMap<>();
        api.get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry((method, operation) ->
                        real.put(operation.get("operationId").asString(), repliesOf(path, operation))));
        if (System.getProperty("record") != null) {
            DumperOptions style = new DumperOptions();
            style.setWidth(120);
            Files.writeString(RECORDING, HEADING + new Yaml(style).dump(real));
            return;
        }

        api.get("paths")
                .forEach(operations -> operations.forEach(operation -> real.get(
                                operation.get("operationId").asString())
                        .forEach((status, reply) -> {
                            JsonNode content = operation
                                    .at("/responses/" + status + "/content")
                                    .iterator()
                                    .next();
                            Object shown = content.has("example")
                                    ? plain(content.get("example"))
                                    : content.get("examples")
                                            .propertyStream()
                                            .collect(Collectors.toMap(
                                                    Map.Entry::getKey,
                                                    example -> plain(
                                                            example.getValue().get("value"))));
                            assertThat(shown)
                                    .as(operation.get("operationId") + " " + status)
                                    .isEqualTo(reply);
                        })));
    }

    @Test
    void eachErrorThatIsShownBelongsToItsRoute() {
        api.get("paths")
                .forEachEntry((path, operations) -> operations.forEach(operation -> operation
                        .get("responses")
                        .forEachEntry((status, response) -> {
                            if (status.compareTo("400") >= 0) {
                                JsonNode example = response.findValue("example");
                                assertThat(example.get("instance").asString())
                                        .matches(path.replaceAll("\\{\\w+}", "\\\\w+"));
                                assertThat(response.get("description").asString())
                                        .contains(example.get("code").asString());
                            }
                        })));
    }

    /** The reply to each example, and the errors that small changes to the first one give. */
    private Map<String, Object> repliesOf(String path, JsonNode operation) {
        Map<String, Object> replies = new TreeMap<>();
        BiFunction<String, String, Reply> withField;
        if (operation.has("requestBody")) {
            JsonNode examples = operation.get("requestBody").findValue("examples");
            Map<String, Object> byName = new LinkedHashMap<>();
            examples.forEachEntry((name, example) -> byName.put(
                    name, plain(service.post(path, example.get("value").toString()))));
            replies.put("200", byName);
            ObjectNode first = (ObjectNode) examples.findValue("value");
            withField = (name, value) ->
                    service.post(path, first.deepCopy().put(name, value).toString());
            replies.put("406", plain(service.post(path, first.toString(), "Accept", "text/csv")));
        } else {
            String url = OpenApiTest.exampleUrl(path, operation);
            replies.put("200", plain(service.get(url)));
            withField = (name, value) -> service.get(url + (url.contains("?") ? "&" : "?") + name + "=" + value);
            replies.put("406", plain(service.get(url, "Accept", "text/csv")));
            if (path.contains("{name}")) {
                replies.put("404", plain(service.get(url.replace("/en", "/klingon"))));
            }
        }
        replies.put("400", plain(withField.apply("maxRarity", "9")));
        if (operation.at("/responses/422/description").asString("").contains("NO_SUCH_PUZZLE")) {
            Reply refused = !path.startsWith("/lessons")
                    ? withField.apply("target", "xqzd")
                    : operation.has("requestBody")
                            ? service.post(path, "{'practice': ['environment']}")
                            : service.get(path + "?practice=environment");
            replies.put("422", plain(refused));
        }
        return replies;
    }

    private static Object plain(Reply reply) {
        return reply.header("Content-Type").endsWith("json")
                ? plain(Reply.parse(reply.response().body()))
                : reply.text();
    }

    private static Object plain(JsonNode value) {
        return JsonMapper.shared().treeToValue(value, Object.class);
    }
}
