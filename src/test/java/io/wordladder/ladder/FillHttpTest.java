package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FillHttpTest {
    private final RunningService service = RunningService.shared();

    @Test
    void aGivenWordIsLegalWhateverTheListAndTheRulesSay() {
        service.post(
                        "/ladder/fill",
                        "{'rungs': [' Cat', 'c_t', 'DOT', '*'], 'words': ['cot', 'cut', 'dot', 'dog'], "
                                + "'avoid': ['dot']}")
                .is("{'found': true, 'ladders': [['cat', 'cot', 'dot', 'dog']], 'more': false, 'unlisted': ['cat']}");
    }

    @Test
    void aQueryIsCachedAndTakesTheWideWildcards() {
        Reply reply = service.get("/ladder/fill?rungs=cold,%EF%BC%8A,c%EF%BC%9F%EF%BC%BFd,*,warm&limit=1");
        assertThat(reply.json())
                .isEqualTo(service.post("/ladder/fill", "{'rungs': ['cold', '*', 'c??d', '*', 'warm'], 'limit': 1}")
                        .json());
        assertThat(reply.json().get("found").asBoolean()).isTrue();
        assertThat(reply.header("Cache-Control")).isEqualTo("max-age=60");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hi      | काम ?म ??     | काम नीम नीक
            ko      | 강물 ?물 선?    | 강물 선물 선생
            ko-Jamo | 강 가? ?ㅏㄴ    | 강 간 산
            hr      | kos ko? ?onj  | kos konj tonj
            de      | muße ma??? *  | muße maße maßt
            fr      | père ?ere m_ré | père mère mare
            """)
    void aWildcardIsOneLetterOfTheLanguage(String tag, String rungs, String ladder) {
        JsonNode reply = service.post(
                        "/ladder/fill",
                        "{'language': '%s', 'rungs': ['%s'], 'words': ['%s']}"
                                .formatted(tag, rungs.replace(" ", "','"), ladder.replace(" ", "','")))
                .json();
        assertThat(reply.get("ladders")).isEqualTo(Reply.parse("[[\"" + ladder.replace(" ", "\",\"") + "\"]]"));
    }

    @Test
    void givenWordsMayDifferInLettersThatTheListLacks() {
        assertThat(service.post("/ladder/fill", "{'language': 'hi', 'rungs': ['काम', 'नीम'], 'words': ['कम']}")
                        .json()
                        .get("found")
                        .asBoolean())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cold,*,warm                  | Rung 3, 'warm', cannot be reached: the ends are 4 steps apart; give at least 5 rungs.
            mary,*,kate                  | the ends are 3 steps apart
            cold,z???,*,*,*,warm         | Rung 2, 'z???', cannot be reached; check the letters up to there
            qq??,*                       | Rung 1
            cold,*,*,*,envy              | no listed word is one move from it; choose another word
            cold,c...,*,*,warm           | write ? for a letter
            cold,?,warm&moves=add-remove | so write * for a rung
            cold,*,cold                  | it repeats rung 1
            cape,*,race                  | only hidden words would fit; give at least 4 rungs, or set showHidden
            poor,p??d,good&maxRarity=3   | leave out maxRarity
            """)
    void withNoLadderItNamesTheRungAndARemedy(String query, String detail) {
        JsonNode reply = service.get("/ladder/fill?rungs=" + query).json();
        assertThat(reply.get("found").asBoolean()).isFalse();
        assertThat(reply.get("detail").asString()).contains(detail);
    }

    @Test
    void faultyRungsAreNamed() {
        service.post("/ladder/fill", "{}").isInvalid("rungs is required");
        service.get("/ladder/fill?rungs=cold").isInvalid("rungs must have from 2 to 100 entries");
        service.get("/ladder/fill?rungs=" + "*,".repeat(101)).isInvalid("from 2 to 100");
        service.post("/ladder/fill", "{'rungs': ['cold', ' ']}").isInvalid("rungs[1] is blank");
        service.get("/ladder/fill?rungs=cold,,,,warm").isInvalid("rungs[1] is blank; write *");
        service.get("/ladder/fill?rungs=*,cold,c?")
                .isInvalid("rungs[2] has 2 letters but rungs[1] has 4", "add-remove");
        service.get("/ladder/fill?rungs=cold,?,warm").isInvalid("rungs[1] has 1 letter", "write *");
        service.get("/ladder/fill?rungs=?,cold").isInvalid("write *");
        service.post("/ladder/fill", "{'rungs': ['cold', null, 'warm']}").isInvalid("rungs[1] is null; write *");
        service.get("/ladder/fill?rungs=cold,*&limit=0").isInvalid("limit must be at least 1");
    }
}
