package io.wordladder.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Shapes;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What clients really send, and advice that must work when it is followed. */
class HttpConventionsTest {
    private static final String COLD = "/ladder?begin=cold&target=warm";
    private static final String ACCENTS = "{\"begin\": \"é\", \"target\": \"è\", \"words\": [\"è\"]}";

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @ValueSource(strings = {"iso-8859-1", "UTF-16", "\"euc-kr\"", "utf8mb4"})
    void jsonIsUtf8WhateverItIsCalled(String charset) {
        String type = "application/json; Charset=" + charset;
        for (Reply reply : List.of(
                service.get(COLD, "Accept", type),
                service.post("/ladder", ACCENTS, "Accept", type, "Content-Type", type))) {
            assertThat(reply.header("Content-Type")).isEqualTo("application/json");
            assertThat(reply.text()).containsAnyOf("[\"é\",\"è\"]", "\"cold\"");
        }
    }

    @Test
    void aBodyThatIsNotUtf8IsRefusedWhateverItsLabel() {
        for (Charset charset : List.of(ISO_8859_1, UTF_16, UTF_16LE, Charset.forName("windows-1252"))) {
            post(charset, charset.name()).isInvalid("not valid UTF-8");
            post(charset, "nonsense").isInvalid("not valid UTF-8");
        }
        assertThat(post(UTF_8, "nonsense").text()).contains("[\"é\",\"è\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1+0", "0x2", "%232", "2.5", "1_0", "1e99"})
    void aNumberInAQueryIsWrittenInDecimal(String number) {
        service.get("/puzzles?seed=1&limit=" + number).isInvalid("limit must be a whole number");
    }

    private Reply post(Charset charset, String label) {
        return service.send(
                "POST",
                "/ladder",
                BodyPublishers.ofString(ACCENTS, charset),
                "Content-Type",
                "application/json;charset=" + label);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {COLD, "/ladder/graph.svg?begin=cold&target=warm", "/dictionaries", "/puzzles?seed=1&limit=1"})
    void headAndGetTakeTheSameValidators(String url) {
        String tag = service.get(url).header("ETag");
        for (String method : List.of("GET", "HEAD")) {
            assertThat(service.send(method, url, BodyPublishers.noBody()).header("ETag"))
                    .isNotNull()
                    .isEqualTo(tag);
            for (String match : List.of(tag, "*")) {
                Reply reply = service.send(method, url, BodyPublishers.noBody(), "If-None-Match", match);
                assertThat(reply.response().statusCode()).isEqualTo(304);
                assertThat(reply.header("ETag")).isEqualTo(tag);
            }
        }
        service.get("/dictionaries/none", "If-None-Match", "*").isRefused(404, "NOT_FOUND");
    }

    @Test
    void aWholeNumberMayHaveDecimalsOrQuotes() {
        String question = "{'begin': 'cold', 'target': 'warm', 'offset': %s, 'limit': %1$s}";
        for (String two : List.of("2.0", "'2'", "0.2e1")) {
            assertThat(service.post("/ladder/all", question.formatted(two)).text())
                    .isEqualTo(
                            service.post("/ladder/all", question.formatted("2")).text());
        }
        assertThat(service.get("/puzzles?seed=1&steps=3.0,4&limit=2.0").text())
                .isEqualTo(service.get("/puzzles?seed=1&steps=3,4&limit=2").text());

        List<String> words = Shapes.diamonds(60);
        String page = "{'begin': '%s', 'target': '%s', 'words': ['%s'], 'limit': 1, 'offset': "
                .formatted(words.get(0), words.get(240), String.join("','", words));
        assertThat(service.post("/ladder/all", page + "'9007199254740993'}").text())
                .isEqualTo(
                        service.post("/ladder/all", page + "9007199254740993}").text())
                .isNotEqualTo(
                        service.post("/ladder/all", page + "9007199254740992}").text());
    }

    @ParameterizedTest
    @CsvSource({
        "begin=xqzd&steps=1, one change from 'xqzd', begin=cold&steps=1",
        "begin=cold&steps=40, ask for fewer steps, begin=cold&steps=4",
        "begin=ayry&steps=1&maxRarity=1, raise maxRarity, begin=ayry&steps=1&maxRarity=5",
        "length=40, choose another length, length=4"
    })
    void theAdviceAboutAPuzzleWorks(String asked, String advice, String followed) {
        service.get("/dictionaries/en/puzzle?" + asked).isRefused(422, "NO_SUCH_PUZZLE", advice);
        assertThat(service.get("/dictionaries/en/puzzle?" + followed).json().has("path"))
                .isTrue();
    }
}
