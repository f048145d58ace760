package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.Changed;
import org.openapitools.openapidiff.core.model.ChangedList;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.model.ComposedChanged;
import org.openapitools.openapidiff.core.output.ConsoleRender;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Holds the service to what each release said, as recorded by scripts/record_release.py. A failure here means that
 * some user's program or word file would break: mend the service, not the recording.
 */
@Tag("long")
class CompatibilityTest {
    private static final Path FOLDER = Path.of("src/test/compatibility");
    private static final Pattern SVG_TEXT = Pattern.compile("<text.*?</text>");
    private static final String ALWAYS_REFUSED = "Releases offered prefer=common here, but always refused it.";

    /**
     * The ways in which the OpenAPI document may differ from a release's without being an extension, each with its
     * reason.
     */
    private static final Map<String, String> INTENDED = Map.of(
            "GET /ladder/graph.svg: ChangedEnum loses [common] and gains []",
            ALWAYS_REFUSED,
            "POST /ladder/graph: ChangedSchema",
            ALWAYS_REFUSED,
            "POST /ladder/graph.svg: ChangedSchema",
            ALWAYS_REFUSED,
            "POST /ladder/explain: ChangedSchema",
            ALWAYS_REFUSED);

    private static RunningService service;

    @BeforeAll
    static void start() {
        service = new RunningService("spring.config.import=file:" + FOLDER.resolve("settings.properties"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(FOLDER.resolve("releases"))) {
            return folders.sorted().toList();
        }
    }

    @TestFactory
    List<DynamicTest> everyRecordedRequestGetsItsReply() throws IOException {
        Map<String, String> changes = intendedChanges();
        List<DynamicTest> tests = new ArrayList<>();
        for (Path release : releases()) {
            for (String line : Files.readAllLines(release.resolve("exchanges.jsonl"))) {
                JsonNode request = Reply.parse(line).get("request");
                JsonNode promised = Reply.parse(line).get("reply");
                String name = release.getFileName() + " " + nameOf(request);
                String upgrade = changes.remove(name);
                tests.add(dynamicTest(name, () -> assertKeptOrChangedOnPurpose(promised, request, upgrade)));
            }
        }
        assertThat(tests).isNotEmpty();
        assertThat(changes).as("changes to requests that were never recorded").isEmpty();
        return tests;
    }

    private static String nameOf(JsonNode request) {
        Stream<String> headers = request.get("headers")
                .propertyStream()
                .map(header -> " [" + header.getKey() + ": " + header.getValue().asString() + "]");
        String line =
                request.get("method").asString() + " " + request.get("path").asString();
        return (line + headers.collect(Collectors.joining()) + " "
                        + request.get("body").asString())
                .strip();
    }

    /** For each release and request in changes.txt, the field that brings the old reply back. It may be empty. */
    private static Map<String, String> intendedChanges() throws IOException {
        Map<String, String> changes = new HashMap<>();
        for (String line : Files.readAllLines(FOLDER.resolve("changes.txt"))) {
            if (!line.isEmpty() && !line.startsWith("#")) {
                String[] parts = line.split(" \\| ", 3);
                for (String release : parts[0].split(" ", -1)) {
                    changes.put(release + " " + parts[2], parts[1].equals("-") ? "" : parts[1]);
                }
            }
        }
        return changes;
    }

    private static void assertKeptOrChangedOnPurpose(JsonNode promised, JsonNode request, String upgrade) {
        if (upgrade == null) {
            assertKept(promised, request);
            return;
        }
        assertThatExceptionOfType(AssertionError.class)
                .as("a change that is listed is a real one")
                .isThrownBy(() -> assertKept(promised, request));
        if (!upgrade.isEmpty()) {
            assertKept(promised, withFlag(upgrade, request));
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theOpenApiDocumentIsOnlyExtended(Path release) throws IOException {
        String released = Files.readString(release.resolve("openapi.json"));
        String current = service.get("/v3/api-docs").text();

        ChangedOpenApi changes = OpenApiCompare.fromContents(released, current);

        ByteArrayOutputStream report = new ByteArrayOutputStream();
        new ConsoleRender().render(changes, new OutputStreamWriter(report, StandardCharsets.UTF_8));
        assertThat(changes.getMissingEndpoints()).isEmpty();
        assertThat(changes.getChangedOperations().stream()
                        .flatMap(operation -> breaks(operation)
                                .map(what -> operation.getHttpMethod() + " " + operation.getPathUrl() + ": " + what))
                        .distinct())
                .as(report.toString(StandardCharsets.UTF_8))
                .isSubsetOf(INTENDED.keySet());
        assertThat(generatedNames(Reply.parse(current))).containsAll(generatedNames(Reply.parse(released)));
    }

    /** Names each change within this one that the diff library takes for a break. */
    private static Stream<String> breaks(Changed change) {
        if (change instanceof ChangedList<?> list && list.isIncompatible()) {
            return Stream.of(change.getClass().getSimpleName() + " loses " + list.getMissing() + " and gains "
                    + list.getIncreased());
        }
        if (!(change instanceof ComposedChanged whole)) {
            return change.isIncompatible() ? Stream.of(change.getClass().getSimpleName()) : Stream.empty();
        }
        return Stream.concat(
                whole.isCoreChanged().isIncompatible()
                        ? Stream.of(change.getClass().getSimpleName())
                        : Stream.empty(),
                whole.getChangedElements().stream().filter(Objects::nonNull).flatMap(CompatibilityTest::breaks));
    }

    /** The names of a generated client's classes, methods and properties. The diff library does not compare them. */
    private static List<String> generatedNames(JsonNode document) {
        List<String> names = new ArrayList<>();
        document.get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry((method, operation) -> names.add(
                        method + " " + path + " " + operation.get("tags") + " " + operation.get("operationId"))));
        document.at("/components/schemas")
                .forEachEntry((name, schema) ->
                        schema.get("properties").propertyNames().forEach(property -> names.add(name + "." + property)));
        return names;
    }

    private static JsonNode withFlag(String flag, JsonNode request) {
        String path = request.get("path").asString();
        String body = request.get("body").asString();
        ObjectNode upgraded = (ObjectNode) request.deepCopy();
        return body.isEmpty()
                ? upgraded.put("path", path + (path.contains("?") ? "&" : "?") + flag + "=true")
                : upgraded.put("body", "{\"" + flag + "\": true, " + body.substring(1));
    }

    private static void assertKept(JsonNode promised, JsonNode request) {
        String method = request.get("method").asString();
        String path = request.get("path").asString();
        List<String> headers = new ArrayList<>();
        request.get("headers").forEachEntry((name, value) -> headers.addAll(List.of(name, value.asString())));

        Reply reply = service.send(
                method, path, BodyPublishers.ofString(request.get("body").asString()), headers.toArray(String[]::new));

        String body = reply.response().body();
        assertThat(reply.response().statusCode())
                .as("%s: %s", request, body)
                .isEqualTo(promised.get("status").asInt());
        assertThat(Objects.toString(reply.header("Content-Type"), ""))
                .isEqualTo(promised.get("type").asString());

        if (promised.has("texts")) {
            Stream<String> texts =
                    SVG_TEXT.matcher(body).results().map(text -> text.group().replaceAll("<.*?>", ""));
            assertThat(withoutSentences(texts)).isEqualTo(withoutSentences(strings(promised.get("texts")).stream()));
        } else if (promised.has("code")) {
            assertThat(Reply.parse(body).get("code")).isEqualTo(promised.get("code"));
            assertThat(Reply.parse(body).findValuesAsString("field")).containsAll(strings(promised.get("fields")));
        } else if (path.equals("/dictionaries")) {
            // This is the one array that may grow, when a release bundles another list.
            promised.at("/json/dictionaries")
                    .forEach(released -> assertThat(
                                    reply.json().get("dictionaries").values())
                            .as("%s", released)
                            .anyMatch(current -> keeps(current, released)));
        } else if (promised.has("json")) {
            assertThat(keeps(reply.json(), promised.get("json")))
                    .as("%s%n was %s%n now %s", request, promised.get("json"), body)
                    .isTrue();
        }
    }

    /** The words of a picture are promised, but its caption and the wording of a message are not. */
    private static List<String> withoutSentences(Stream<String> texts) {
        return texts.filter(text -> !text.contains(" ")).sorted().toList();
    }

    /** Whether the values are equal, apart from fields that objects have gained, and the wording of a detail. */
    private static boolean keeps(JsonNode current, JsonNode released) {
        if (released.isObject()) {
            return released.propertyStream()
                    .allMatch(field -> field.getKey().equals("detail")
                            ? current.has("detail")
                            : keeps(current.path(field.getKey()), field.getValue()));
        }
        if (released.isArray()) {
            return current.isArray()
                    && current.size() == released.size()
                    && IntStream.range(0, released.size()).allMatch(i -> keeps(current.get(i), released.get(i)));
        }
        return current.equals(released);
    }

    private static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
