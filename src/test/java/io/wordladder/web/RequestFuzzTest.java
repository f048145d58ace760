package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.http.admission.AdmissionFilter;
import io.wordladder.oracle.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;

/**
 * No request gives a 500 or a malformed reply. An input's first byte picks the route, and the rest is its
 * body or query. It skips the socket, so that a fuzzer sees the work on its own thread.
 */
public class RequestFuzzTest {

    private static final List<String> POSTS = List.of(
            "/ladder",
            "/ladder/batch",
            "/ladder/all",
            "/ladder/check",
            "/ladder/graph",
            "/ladder/graph.svg",
            "/ladder/explain",
            "/puzzles");
    private static final List<String> GETS =
            List.of("/ladder", "/dictionaries/en/puzzle", "/dictionaries/en/words/cold");

    private static final String RULES = """
            "words":["hot","dot","do","god","dog","cog"],"moves":["change","add-remove","anagram"],"avoid":["x"]""";
    private static final String QUESTION = "\"begin\":\"hit\",\"target\":\"cog\"," + RULES;

    private static final List<String> SAMPLES = List.of(
            "\0{\"begin\":\"cold\",\"target\":\"warm\",\"dictionary\":\"en\",\"maxRarity\":3}",
            "\1{\"pairs\":[{\"begin\":\"hit\",\"target\":\"cog\"}]," + RULES + "}",
            "\2{" + QUESTION + ",\"offset\":1,\"limit\":2}",
            "\3{" + QUESTION + ",\"path\":[\"hit\",\"hot\"]}",
            "\4{" + QUESTION + "}",
            "\5{" + QUESTION + "}",
            "\6{" + QUESTION + "}",
            "\5{\"begin\":\"कम\",\"target\":\"क्षमा\",\"words\":[\"कमा\",\"क्षमा\"],\"language\":\"hi\"}",
            "\5{\"begin\":\"강\",\"target\":\"갈\",\"words\":[\"갈\",\"ㄱㅏ\"],\"language\":\"ko-Jamo\"}",
            "\3{" + QUESTION + ",\"path\":[\"HÏT\",\"ĳ\"],\"language\":\"nl\"}",
            "\7{\"words\":[\"hot\",\"dot\",\"dog\",\"cog\"],\"begin\":\"hit\",\"steps\":[2,3],\"slack\":1,\"minWays\":1,"
                    + "\"skip\":[{\"begin\":\"dot\",\"target\":\"hit\"}],\"seed\":\"a\",\"offset\":1,\"limit\":2}",
            "\10begin=cold&target=warm&prefer=common&moves=change,anagram&avoid=cord&maxRarity=4",
            "\11begin=cold&steps=3&seed=1",
            "\12moves=add-remove&maxRarity=2");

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

        assertThat(reply.getStatus()).as(body).isIn(200, 400, 422);
        if (reply.getStatus() != 200) {
            assertThat(Reply.parse(body).get("detail").asString()).isNotBlank().hasSizeLessThan(500);
        } else if (!body.startsWith("<svg")) {
            assertThat(Reply.parse(body).isObject()).isTrue();
        }
    }

    private static MockHttpServletRequestBuilder request(byte[] input) {
        int route = Byte.toUnsignedInt(input[0]) % (POSTS.size() + GETS.size());
        byte[] rest = Arrays.copyOfRange(input, 1, input.length);
        if (route < POSTS.size()) {
            return MockMvcRequestBuilders.post(POSTS.get(route))
                    .contentType("application/json")
                    .content(rest);
        }
        MockHttpServletRequestBuilder get = MockMvcRequestBuilders.get(GETS.get(route - POSTS.size()));
        for (String parameter : new String(rest, UTF_8).split("&", -1)) {
            String[] nameAndValue = parameter.split("=", 2);
            if (!nameAndValue[0].isEmpty()) {
                get.queryParam(nameAndValue[0], nameAndValue[nameAndValue.length - 1]);
            }
        }
        return get;
    }
}
