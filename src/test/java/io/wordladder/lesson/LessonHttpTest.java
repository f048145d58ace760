package io.wordladder.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LessonHttpTest {
    private static final String BROWSER = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

    private final RunningService service = RunningService.shared();

    @Test
    void aWordAHintAndAPuzzleHaveTheirClues() {
        String clue = "Water that falls from clouds";
        assertThat(service.get("/dictionaries/en/words/rain").json().get("clue").asString())
                .isEqualTo(clue);
        assertThat(service.post("/ladder/check", "{'begin': 'pain', 'target': 'rain', 'path': ['pain']}")
                        .json()
                        .get("hintClue")
                        .asString())
                .isEqualTo(clue);
        for (JsonNode puzzle : List.of(
                service.get("/puzzles?dictionary=en-us&seed=a").json().at("/puzzles/0"),
                service.get("/dictionaries/en-us/puzzle?seed=a").json())) {
            assertThat(puzzle.get("clues").propertyNames())
                    .containsExactlyElementsOf(puzzle.get("path")
                            .valueStream()
                            .map(JsonNode::asString)
                            .toList());
        }
    }

    @Test
    void aPastedListGivesTheSameLessonAsACleanOne() {
        assertThat(service.post(
                                "/lessons",
                                "{'practice': ['Week 3\\n1. Rain\\r\\n\\r\\n2) TRAIN, rain', '• play'], 'seed': 'a'}")
                        .json())
                .isEqualTo(
                        service.get("/lessons?practice=rain,train,play&seed=a").json());
    }

    @Test
    void aPracticeWordKeepsTheTeachersSpellingAndATypoIsPointedOut() {
        JsonNode lesson = service.post("/lessons", "{'practice': ['où ou'], 'words': ['ou', 'on'], 'language': 'fr'}")
                .json();
        assertThat(lesson.at("/ladders/0/path").values())
                .map(JsonNode::asString)
                .containsExactly("on", "où");
        assertThat(lesson.at("/unused/0/detail").asString()).startsWith("'ou' has the same letters");
        assertThat(service.get("/lessons/worksheet?practice=teh,rain").text()).contains("check their spelling: teh.");
    }

    @Test
    void anotherSeedGivesAnotherLessonAndADrawnOneIsNotCached() {
        Reply drawn = service.get("/lessons?practice=cat,ship,rain,book");
        String again = "/lessons?practice=cat,ship,rain,book&seed=";
        assertThat(drawn.header("Cache-Control")).isEqualTo("no-store");
        assertThat(service.get(again + drawn.json().get("seed").asString()).json())
                .isEqualTo(drawn.json());
        assertThat(service.get(again + "a").json().get("ladders"))
                .isNotEqualTo(service.get(again + "b").json().get("ladders"));
    }

    @Test
    void drinkIsLeftOutUnlessTheTeacherNamesIt() {
        String order = "/lessons?practice=qwine&seed=a";
        assertThat(service.get(order).json().get("ladders")).isEmpty();
        assertThat(service.get(order + "&practice=wine").json().get("unused")).isEmpty();
    }

    @Test
    void eachRungHasItsBoxesItsMoveAndAClueOrThePlaceOfTheLetter() {
        String page = service.post(
                        "/lessons/worksheet",
                        "{'words': ['cats', 'cat', 'cot'], 'practice': ['coat'], 'avoid': ['cat'], 'steps': 1}")
                .text();
        assertThat(page)
                .contains("<tr><td></td><td></td><td class=\"changes\"></td><td></td><th><small>Add a "
                        + "letter.</small></th></tr>");
        assertThat(service.post("/lessons/worksheet", "{'words': ['cart'], 'practice': ['cat']}")
                        .text())
                .contains("Remove letter number 3.");
        assertThat(service.post(
                                "/lessons/worksheet",
                                "{'words': ['cart'], 'practice': ['cat'], 'clues': {'CAT': 'Purrs'}}")
                        .text())
                .contains("Purrs</span><small>Remove a letter.")
                .doesNotContain("<td class=\"changes\">");
    }

    @Test
    void theTeachersTextStaysText() {
        String page = service.post(
                        "/lessons/worksheet",
                        "{'practice': ['</textarea><i>', 'cat', '<at'], 'title': '\\'><i>', "
                                + "'instruction': '<i>{{title}}', 'clues': {'cat': '<i>'}, 'seed': '\\'><i>', "
                                + "'avoid': ['\\'><i>']}")
                .text();
        assertThat(page)
                .doesNotContain("<i>", "<script", "<at")
                .contains("&lt;i&gt;{{title}}", "&lt;/textarea&gt;&lt;i&gt;", "&quot;&gt;&lt;i&gt;");
    }

    @Test
    void withNoWordsThePageIsTheFormAlone() {
        for (String query : List.of("", "?practice=&title=Week+3")) {
            assertThat(service.get("/lessons/worksheet" + query).text())
                    .contains("<form")
                    .doesNotContain("<main", "class=\"mistake\"");
        }
        service.get("/lessons").isInvalid("practice has no word");
    }

    @Test
    void aMistakeShowsTheFormAgainToABrowserAndAProblemToOthers() {
        String url = "/lessons/worksheet?practice=because%0D%0A%3Cfriendship%3E&title=Week+3&maxRarity=";
        Reply none = service.get(url + "1", "Accept", BROWSER);
        assertThat(none.response().statusCode()).isEqualTo(422);
        assertThat(none.header("Content-Type")).isEqualTo("text/html;charset=UTF-8");
        assertThat(none.header("Cache-Control")).isEqualTo("no-store");
        assertThat(none.response().body())
                .contains("No ladder leads to any", "because&#10;&lt;friendship&gt;</textarea>", "value=\"Week 3\"");

        Reply faulty = service.get(url + "9", "Accept", BROWSER);
        assertThat(faulty.response().statusCode()).isEqualTo(400);
        assertThat(faulty.response().body()).contains("must be at most 5").doesNotContain("name=\"maxRarity\"");
        assertThat(service.post("/lessons/worksheet", "{", "Accept", "text/html")
                        .response()
                        .body())
                .contains("<form", "not valid JSON");

        service.get(url + "9").isInvalid("maxRarity");
        service.get(url + "9", "Accept", "application/problem+json, text/html;q=0.5")
                .isInvalid("maxRarity");
    }

    @Test
    void faultyFieldsAreNamed() {
        service.get("/lessons?practice="
                        + IntStream.rangeClosed(0, 100).mapToObj(i -> "a" + i).collect(Collectors.joining("+")))
                .isInvalid("practice is past the limit of 100 words");
        service.get("/lessons?practice=cat&steps=11").isInvalid("steps must be at most 10");
        service.get("/lessons?practice=cat&clues=x").isInvalid("clues is not a query parameter");
        service.post("/lessons", "{'practice': ['cat'], 'clues': ['x']}").isInvalid("clues must be an object");
        service.post("/lessons", "{'practice': ['cat'], 'clues': {'cat': 1}}").isInvalid("clues.cat must be text");
        service.post("/lessons", "{'practice': ['cat'], 'clues': {'cat': '" + "x".repeat(201) + "'}}")
                .isInvalid("clues.cat is past the limit of 200");
        service.post(
                        "/lessons",
                        IntStream.rangeClosed(0, 1_000)
                                .mapToObj(i -> "'a" + i + "': ''")
                                .collect(Collectors.joining(",", "{'practice': ['cat'], 'clues': {", "}}")))
                .isInvalid("clues has more entries");
    }
}
