package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Mutations;
import io.wordladder.web.admission.AdmissionFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import tools.jackson.databind.JsonNode;

/**
 * No request gives a 500 or a malformed reply. An input's first byte picks the route, and the rest is its
 * body or query. It skips the socket, so that a fuzzer sees the work on its own thread.
 */
public class RequestFuzzTest {

    /** A route of the OpenAPI document, and sound input for it. */
    private record Route(String method, String path, List<String> examples) {}

    /** These go to every route that takes a body, since the document's own examples have few languages and rules. */
    private static final List<String> MORE_BODIES = Stream.of(
                    "{'begin':'hit','target':'cog','words':['hot','dot','do','god','dog','cog'],"
                            + "'moves':['change','add-remove','anagram'],'avoid':['x']}",
                    "{'begin':'कम','target':'क्षमा','words':['कमा','क्षमा'],'language':'hi'}",
                    "{'begin':'강','target':'갈','words':['갈','ㄱㅏ'],'language':'ko-Jamo'}",
                    "{'rungs':['강','?ㅏ_','*'],'words':['간','산','갈'],'language':'ko-Jamo',"
                            + "'moves':['change','add-remove']}",
                    "{'pairs':[{'begin':'père','target':'mari'}],'words':['mère','mare','mari'],"
                            + "'language':'fr','veto':['x']}",
                    "{'practice':['1. Maße, o\\tcat'],'words':['masse','maß','at','mat'],'language':'de',"
                            + "'clues':{'cat':'<'},'steps':2}",
                    "{'begin':'hit','target':'hot','words':['hot'],'path':['HÏT','ĳ'],'language':'nl'}",
                    "{'words':['hot','dot','dog','cog'],'begin':'hit','steps':[2,3],'slack':1,"
                            + "'minWays':1,'skip':[{'begin':'dot','target':'hit'}],'seed':'a','offset':1,'limit':2}")
            .map(body -> body.replace('\'', '"'))
            .toList();

    private static final List<Route> ROUTES = routes();
    private static final List<String> SAMPLES = IntStream.range(0, ROUTES.size())
            .boxed()
            .flatMap(route -> ROUTES.get(route).examples().stream().map(example -> Character.toString(route) + example))
            .toList();

    private static final WebApplicationContext CONTEXT =
            (WebApplicationContext) RunningService.shared().context();
    private static final MockMvc SERVICE = MockMvcBuilders.webAppContextSetup(CONTEXT)
            .addFilters(CONTEXT.getBean(AdmissionFilter.class))
            .build();

    @Test
    void damagedRequests() throws Exception {
        List<String> fragments = List.of(
                "",
                "\"",
                ",",
                "[",
                "]",
                "{",
                "}",
                ":",
                "null",
                "-1",
                "1e9",
                "\\u0000",
                "\\ud800",
                "𠀀",
                "İ",
                " ",
                "o",
                "&",
                "=",
                "<",
                "\u200d",
                "\u094d",
                "\u0301",
                "\u0316\u0301".repeat(300));
        for (byte[] input : Mutations.of(SAMPLES, fragments, 4_000).toList()) {
            fuzzerTestOneInput(input);
        }
    }

    /** Jazzer calls this first, with its corpus folder. It would take hours to come upon a sound request. */
    public static void fuzzerInitialize(String[] corpus) throws IOException {
        for (int i = 0; i < SAMPLES.size(); i++) {
            Files.writeString(Path.of(corpus[0], "sample" + i), SAMPLES.get(i));
        }
    }

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        if (input.length == 0) {
            return;
        }
        MockHttpServletResponse reply =
                SERVICE.perform(request(input)).andReturn().getResponse();
        String body = reply.getContentAsString(UTF_8);

        assertThat(reply.getStatus()).as(body).isIn(200, 400, 404, 422);
        if (reply.getStatus() != 200) {
            assertThat(Reply.parse(body).get("detail").asString()).isNotBlank().hasSizeLessThan(500);
        } else if (reply.getContentType().endsWith("json")) {
            assertThat(Reply.parse(body).isObject()).isTrue();
        }
    }

    private static List<Route> routes() {
        List<Route> routes = new ArrayList<>();
        RunningService.shared()
                .get("/v3/api-docs")
                .json()
                .get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry((method, operation) -> {
                    String[] url = (OpenApiTest.exampleUrl(path, operation) + "?").split("\\?", -1);
                    Stream<String> bodies = Stream.concat(
                            operation.path("requestBody").findValues("value").stream()
                                    .map(JsonNode::toString),
                            MORE_BODIES.stream());
                    routes.add(new Route(
                            method,
                            url[0],
                            method.equals("post")
                                    ? bodies.toList()
                                    : List.of(url[1], url[1] + "&moves=change,anagram&avoid=cord&maxRarity=4")));
                }));
        return routes;
    }

    private static MockHttpServletRequestBuilder request(byte[] input) {
        Route route = ROUTES.get(Byte.toUnsignedInt(input[0]) % ROUTES.size());
        byte[] rest = Arrays.copyOfRange(input, 1, input.length);
        if (route.method().equals("post")) {
            return MockMvcRequestBuilders.post(route.path())
                    .contentType("application/json")
                    .content(rest);
        }
        MockHttpServletRequestBuilder get = MockMvcRequestBuilders.get(route.path());
        for (String parameter : new String(rest, UTF_8).split("&", -1)) {
            String[] nameAndValue = parameter.split("=", 2);
            if (!nameAndValue[0].isEmpty()) {
                get.queryParam(nameAndValue[0], nameAndValue[nameAndValue.length - 1]);
            }
        }
        return get;
    }
}
