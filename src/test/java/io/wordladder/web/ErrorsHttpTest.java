package io.wordladder.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import tools.jackson.databind.JsonNode;

@ExtendWith(OutputCaptureExtension.class)
class ErrorsHttpTest {

    private static final String COLD = "'begin': 'cold', 'target': 'warm'";

    private final RunningService service = RunningService.shared();

    @AfterEach
    void aCallersMistakeIsNotLogged(CapturedOutput output) {
        assertThat(output.getAll()).doesNotContain("\tat ", " WARN ", " ERROR ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'target': 'warm'                      | begin      | is required
            'begin': 'cold', 'target': ' '        | target     | is blank
            'begin': 'cold', 'target': 'hot'      | target     | allow the moves change and add-remove
            'begin': 12, 'target': 'warm'         | begin      | must be text
            'begin': 'c\\u0000ld', 'target': 'warm' | begin    | U+0000
            COLD, 'words': ['a', 'b\\ud800']      | words[1]   | U+D800
            COLD, 'avoid': ['a', null]            | avoid[1]   | is null
            COLD, 'words': [true]                 | words[0]   | must be text
            COLD, 'words': 'cold'                 | words      | must be an array, such as ["cold"
            COLD, 'words': []                     | words      | list some words, or name a dictionary
            COLD, 'words': ['a'], 'dictionary': 'en' | dictionary | one of the two
            COLD, 'dictionary': 'klingon'         | dictionary | known ones: en
            COLD, 'moves': ['change', 'jump']     | moves[1]   | change, add-remove and anagram
            COLD, 'maxRarity': 6                  | maxRarity  | at most 5
            COLD, 'maxRarity': 'three'            | maxRarity  | whole number
            COLD, 'maxRarity': 2.5                | maxRarity  | whole number
            COLD, 'maxRarity': 99999999999        | maxRarity  | whole number
            COLD, 'maxRarity': 1e999999999        | maxRarity  | whole number
            COLD, 'begin': 'cord'                 | begin      | is repeated
            COLD, 'wordList': ['never closed'     | wordList   | avoid, begin, dictionary, language, maxRarity, moves, prefer, showHidden, target, words
            """)
    void aFaultyFieldIsNamed(String fields, String field, String said) {
        JsonNode problem = service.post("/ladder", "{" + fields.replace("COLD", COLD) + "}")
                .isInvalid(field, said);

        assertThat(problem.at("/errors/0/field").asString()).isEqualTo(field);
        assertThat(problem.get("instance").asString()).isEqualTo("/ladder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            batch | COLD                                                | begin is not a known field
            batch | 'pairs': [{COLD}, {'begin': 'a'}]                   | pairs[1].target is required
            batch | 'pairs': [{COLD}, {'begin': 'a', 'target': 'bb'}]   | pairs[1].target has 2 letters
            batch | 'pairs': [{'begin': 'a', 'to': 'b'}]                | pairs[0].to is not a known field
            batch | 'pairs': ['cold']                                   | pairs[0] must be an object
            all   | COLD, 'offset': -1                                  | offset must be at least 0
            all   | COLD, 'offset': 9223372036854775808                 | offset must be a whole number
            check | COLD, 'path': []                                    | path needs at least one entry
            check | COLD, 'path': ['cold', 'a\\tb']                     | path[1] holds U+0009
            """)
    void soIsAFieldOfTheOtherViews(String view, String fields, String said) {
        service.post("/ladder/" + view, "{" + fields.replace("COLD", COLD) + "}")
                .isInvalid(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        /ladder       | 'begin': ' ', 'target': 'warm', 'maxRarity': 9                | maxRarity begin
        /ladder       | 'from': 'cold', 'target': 4, 'moves': ['hop'], 'avoid': [{}]  | from target avoid[0] begin moves[0]
        /ladder       | COLD, 'words': [null, 'a\\tb', 3], 'dictionary': 'en'       | words[0] words[2] words[1] dictionary
        /ladder       | 'begin': 'tea', 'target': 'toast', 'moves': 'add-remove'      | moves
        /ladder/all   | 'begin': 'cold', 'offset': 'x', 'limit': 1001                 | offset target limit
        /ladder/check | 'begin': 'cold', 'target': 'hot', 'path': ['a\\tb']         | target path[0]
        /ladder/batch | 'pairs': [7, {'begin': ''}, {COLD, 'x': [1]}], 'maxRarity': 0 | pairs[0] pairs[2].x maxRarity pairs[1].begin pairs[1].target
        """)
    void allFaultyFieldsAreNamedTogetherAndOnceEach(String route, String fields, String named) {
        JsonNode problem =
                service.post(route, "{" + fields.replace("COLD", COLD) + "}").isInvalid();

        assertThat(problem.findValuesAsString("field")).containsExactly(named.split(" "));
    }

    @Test
    void soAreThoseOfAQuery() {
        assertThat(service.get("/ladder?begin=&maxRarity=x&from=a&moves=hop")
                        .isInvalid()
                        .findValuesAsString("field"))
                .containsExactly("from", "maxRarity", "target", "moves[0]", "begin");
        assertThat(service.get("/dictionaries/en/puzzle?steps=0&begin=%20")
                        .isInvalid()
                        .findValuesAsString("field"))
                .containsExactly("steps", "begin");
    }

    @Test
    void atMostTwentyFieldsAreListedInOrder() {
        JsonNode pairs = service.post("/ladder/batch", "{'pairs': [" + "{'begin': 'a'},".repeat(50) + "{}]}")
                .isInvalid();
        JsonNode words = service.post("/ladder", "{" + COLD + ", 'words': [" + "'\\u0001',".repeat(50) + "'a']}")
                .isInvalid();

        assertThat(pairs.findValuesAsString("field"))
                .hasSize(20)
                .startsWith("pairs[0].target")
                .endsWith("pairs[19].target");
        assertThat(words.findValuesAsString("field"))
                .hasSize(20)
                .startsWith("words[0]")
                .endsWith("words[19]");
    }

    @Test
    void brokenJsonIsLocated() {
        service.post("/ladder", "{\n'begin': cold}").isInvalid("not valid JSON", "line 2, column");
        service.post("/ladder", "{" + COLD + "} {}").isInvalid("one JSON object");
        service.post("/ladder", "{'begin': '사과' 'target'}").isInvalid("line 1, column 16", "missing or trailing comma");
        service.post("/ladder", "\ufeff{" + COLD + ",\n}").isInvalid("line 2, column 1", "trailing comma");
        service.post("/ladder", "{“begin”: 1}").isInvalid("not valid JSON", "straight double quotes");
        service.send("POST", "/ladder", BodyPublishers.ofString("{'begin': 1}")).isInvalid("straight double quotes");
        service.post("/ladder", "[]").isInvalid("one JSON object");
        service.post("/ladder", "").isInvalid("empty");
        service.post("/ladder", "null").isInvalid("null");
        service.send("POST", "/ladder", BodyPublishers.ofString("{\"begin\": \"été\"}", ISO_8859_1))
                .isInvalid("UTF-8");
    }

    @Test
    void hugeValuesAreRefusedBriefly() {
        service.post("/ladder", "{'begin': '" + "a".repeat(5_000_000) + "'}")
                .isInvalid("begin", "word-length limit of 64");
        service.post("/ladder", "{'" + "a".repeat(500_000) + "': 1}").isInvalid("longer");
        service.post("/ladder", "{'words': " + "[".repeat(100_000)).isInvalid("words[0]");
        service.post("/puzzles", "{'seed': '" + "a".repeat(500_000) + "'}")
                .isInvalid("seed is past the limit of 80000 characters");
        service.post("/ladder/all", "{'offset': " + "9".repeat(500_000) + "}").isInvalid();
    }

    @Test
    void aQueryIsHeldToTheSameStandard() {
        service.get("/ladder?begin=cold", "Target", "warm").isInvalid("target is required");
        service.get("/ladder?begin=cold&target=warm&words=cord").isInvalid("words is not a query parameter", "POST");
        service.get("/ladder?begin=cold&begin=cord&target=warm").isInvalid("begin is repeated");
        service.get("/ladder?begin=%FF&target=warm").isInvalid("UTF-8");
        service.get("/dictionaries/en/puzzle?length=four").isInvalid("length must be a whole number");
        service.get("/puzzles?minWays=3,1").isInvalid("minWays must be a whole number from 1 to", "give just one");
        service.post("/ladder?maxRarity=3", "{" + COLD + "}").isInvalid("maxRarity");
    }

    @Test
    void aBlankNumberInAQueryIsAbsent() {
        assertThat(service.get("/ladder?begin=poor&target=good&maxRarity=%20").text())
                .isEqualTo(service.get("/ladder?begin=poor&target=good").text());
    }

    @Test
    void httpMistakesAreProblemsWhateverIsAccepted() {
        service.get("/error", "Accept", "text/html").isRefused(404, "NOT_FOUND");
        service.get("/ladder?begin=a&target=b", "Accept", "text/html")
                .isRefused(406, "NOT_ACCEPTABLE", "application/json");
        service.get("/ladder/graph.svg?begin=a", "Accept", "image/svg+xml").isInvalid("target");
        service.get("/ladder", "Cookie", "a".repeat(20_000)).isInvalid("8 KiB");
        service.post("/", "{}").isRefused(405, "METHOD_NOT_ALLOWED");
        Reply packed = service.post("/ladder", "{}", "Content-Encoding", "gzip");
        packed.isRefused(415, "UNSUPPORTED_MEDIA_TYPE", "compressed");
        assertThat(packed.header("Accept-Encoding")).isEqualTo("identity");
        Reply put = service.send("PUT", "/ladder", BodyPublishers.noBody());
        put.isRefused(405, "METHOD_NOT_ALLOWED");
        assertThat(put.header("Allow")).isEqualTo("GET, HEAD, OPTIONS, POST");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/yaml", "multipart/form-data", "application/x-www-form-urlencoded", "nonsense"})
    void onlyJsonIsRead(String type) {
        service.post("/ladder", "begin: %zz", "Content-Type", type)
                .isRefused(415, "UNSUPPORTED_MEDIA_TYPE", "Content-Type: application/json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /a%zz HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /ladder?begin=사랑 HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /ladder HTTP/1.1\r\n\r\n",
                "GET /ladder HTTP/9.9\r\nHost: a\r\n\r\n",
                "POST /ladder HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nTransfer-Encoding:"
                        + " chunked\r\n\r\n1\r\n{\r\nzz\r\n",
                "POST /ladder HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
            })
    void brokenHttpIsAProblemToo(String request) throws IOException {
        try (Socket socket = service.sendRaw(request)) {
            socket.shutdownOutput();

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "INVALID_REQUEST");
        }
    }
}
