package io.wordladder.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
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
        JsonNode pasted = service.post(
                        "/lessons",
                        "{'practice': ['Week 3\\n1. Rain\\r\\n\\r\\n2) Train, rain', '• play'], 'seed': 'a'}")
                .json();
        assertThat(pasted.get("ladders"))
                .isEqualTo(service.get("/lessons?practice=rain,train,play&seed=a")
                        .json()
                        .get("ladders"));
        assertThat(texts(pasted.get("practice"))).containsExactly("rain", "train", "play");
        assertThat(texts(pasted.get("ignored"))).containsExactly("Week 3");
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    @Test
    void daysNamesAndIKeepTheirCapitalAndAnApostropheIsNoLetter() {
        JsonNode lesson = service.get("/lessons?practice=Monday,I%E2%80%99m,Priya,Cat,didn't&seed=a")
                .json();
        assertThat(texts(lesson.get("practice"))).containsExactly("Monday", "I'm", "Priya", "cat", "didn't");
        assertThat(lesson.get("ladders").findValues("clues"))
                .flatMap(JsonNode::propertyNames)
                .contains("Monday", "I'm", "didn't");
        JsonNode ladder = service.post(
                        "/lessons", "{'practice': ['didn\\u0027t'], 'words': ['did'], 'clues': {'didn’t': 'Not done'}}")
                .json()
                .at("/ladders/0");
        assertThat(texts(ladder.get("moves"))).containsExactly("Add two letters.");
        assertThat(texts(ladder.get("clues"))).containsExactly("Not done");
    }

    @Test
    void aMisspeltWordGetsNoLadderUnlessItHasAClue() {
        JsonNode lesson = service.get("/lessons?practice=trane,rain,play").json();
        assertThat(lesson.get("ladders").toString()).doesNotContain("trane");
        assertThat(lesson.at("/unused/0/detail").asString()).contains("'trane'", "check its spelling");
        assertThat(service.get("/lessons/worksheet?practice=trane,rain,play").text())
                .containsPattern("spelling[^<]*(<[^>]*>)?trane");
        assertThat(service.post("/lessons", "{'practice': ['trane'], 'clues': {'trane': 'Our pet'}}")
                        .json()
                        .get("unused"))
                .isEmpty();
    }

    @Test
    void aListInAnotherLanguageIsRefusedByAnEnglishDictionary() {
        Reply reply = service.get("/lessons?practice=perro,gato,libro,escuela,casa");
        assertThat(reply.response().statusCode()).isEqualTo(422);
        assertThat(reply.response().body()).contains("NO_SUCH_PUZZLE", "English");
    }

    @Test
    void aPracticeWordKeepsTheTeachersSpellingAndMovesAreInItsLanguage() {
        JsonNode ladder = service.post("/lessons", "{'practice': ['où'], 'words': ['ou', 'on'], 'language': 'fr'}")
                .json()
                .at("/ladders/0");
        assertThat(texts(ladder.get("path"))).containsExactly("on", "où");
        assertThat(texts(ladder.get("moves"))).containsExactly("Change une lettre.");
    }

    private Reply sendForm(String practice) {
        String body = "title=Week+3&practice=" + URLEncoder.encode(practice, StandardCharsets.UTF_8);
        return service.post(
                "/lessons/worksheet", body, "Content-Type", "application/x-www-form-urlencoded", "Accept", BROWSER);
    }

    @Test
    void theFormLeadsToAShortAddressThatHoldsItsSeedAndAllOfItsText() {
        for (String note : List.of("Test on Friday.", "(" + "ทดสอบวันศุกร์ ".repeat(20) + ")\n").stream()
                .map(text -> text.repeat(12))
                .toList()) {
            Reply sent = sendForm("rain\ntrain\nplay\n" + note);
            assertThat(sent.response().statusCode()).isEqualTo(303);
            String address = "/lessons/" + sent.header("Location");
            assertThat(address).contains("seed=").hasSizeLessThan(2_000);
            String page = service.get(address).text();
            assertThat(page)
                    .contains("<main", note.replace("\n", "&#10;").substring(0, 150))
                    .isEqualTo(service.get(address).text());
        }
        service.get("/lessons/worksheet?packed=abc").isInvalid();
    }

    @Test
    void aFormWithTooMuchTextComesBackWithTheText() {
        String noise = new Random(34)
                .ints(20_000, 'a', 'z')
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        Reply sent = sendForm(noise);
        assertThat(sent.response().statusCode()).isEqualTo(400);
        assertThat(sent.response().body()).contains("too much text", noise);
    }

    @Test
    void aWordBankIsPrintedOnlyIfARungHasNoClue() {
        String order = "{'words': ['cot', 'cat'], 'practice': ['cat']%s}";
        assertThat(service.post("/lessons/worksheet", order.formatted("")).text())
                .contains("Word bank");
        assertThat(service.post("/lessons/worksheet", order.formatted(", 'clues': {'cat': 'Purrs'}"))
                        .text())
                .doesNotContain("Word bank");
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
        String order = "/lessons?practice=swine,twine,winery,wines&seed=a";
        assertThat(service.get(order).json().get("ladders").toString())
                .contains("twine")
                .doesNotContain("\"wine\"");
        assertThat(service.get("/lessons?practice=wine").json().get("unused")).isEmpty();
    }

    @Test
    void eachRungHasItsBoxesItsMoveAndAClueOrThePlaceOfTheLetter() {
        String page = service.post(
                        "/lessons/worksheet",
                        "{'words': ['coat', 'cat', 'cot'], 'practice': ['coat'], 'avoid': ['cat'], 'steps': 1}")
                .text();
        assertThat(page)
                .contains("<tr><td></td><td></td><td class=\"changes\"></td><td></td><th> <small>Add a "
                        + "letter.</small></th></tr>");
        // The filler pant cannot start a ladder, since it holds the practice word pan.
        String throughAFiller =
                "{'words': ['slant', 'plant', 'pant', 'pan'], 'practice': ['plant', 'pan'], 'seed': 'a'}";
        assertThat(service.post("/lessons/worksheet", throughAFiller).text()).contains("Remove letter number 2.");
        assertThat(service.post(
                                "/lessons/worksheet",
                                "{'words': ['cart'], 'practice': ['cat'], 'clues': {'CAT': 'Purrs'}}")
                        .text())
                .contains("Purrs</span> <small>Remove a letter.")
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
        String url = "/lessons/worksheet?practice=environment%0D%0A%3Cnote%3E&title=Week+3&maxRarity=";
        Reply none = service.get(url + "1", "Accept", BROWSER);
        assertThat(none.response().statusCode()).isEqualTo(422);
        assertThat(none.header("Content-Type")).isEqualTo("text/html;charset=UTF-8");
        assertThat(none.header("Cache-Control")).isEqualTo("no-store");
        assertThat(none.response().body())
                .contains(
                        "No ladder of easy enough words",
                        "environment&#10;&lt;note&gt;</textarea>",
                        "value=\"Week 3\"");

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
                        + IntStream.rangeClosed(0, 100)
                                .mapToObj(i -> "ba" + (char) ('a' + i / 26) + (char) ('a' + i % 26))
                                .collect(Collectors.joining("+")))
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
