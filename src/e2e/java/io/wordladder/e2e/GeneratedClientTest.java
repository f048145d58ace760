package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.DictionariesApi;
import org.openapitools.client.api.LaddersApi;
import org.openapitools.client.api.LessonsApi;
import org.openapitools.client.api.PicturesApi;
import org.openapitools.client.api.PuzzlesApi;
import org.openapitools.client.model.AllRequest;
import org.openapitools.client.model.BatchRequest;
import org.openapitools.client.model.CheckRequest;
import org.openapitools.client.model.FillRequest;
import org.openapitools.client.model.LadderRequest;
import org.openapitools.client.model.LessonRequest;
import org.openapitools.client.model.Pair;
import org.openapitools.client.model.SeriesRequest;
import org.openapitools.client.model.WorksheetRequest;

/** Calls the service through a client made from its OpenAPI document, leaving optional fields unset. */
class GeneratedClientTest {

    private final ApiClient client = new ApiClient();
    private final LadderRequest cold = new LadderRequest().begin("cold").target("warm");
    private LaddersApi ladders;

    @BeforeEach
    void connect() {
        client.setBasePath(System.getProperty("service.url"));
        ladders = new LaddersApi(client);
    }

    @Test
    void asksOfEnglishAndOfItsOwnList() throws ApiException {
        assertThat(ladders.findLadder(cold).getDictionary()).isEqualTo("en");
        assertThat(ladders.findLadder(cold.dictionary("en")).getSteps()).isEqualTo(4);
        assertThat(ladders.getLadder("cold", "warm", null, null, null, null, null, null, null)
                        .getSteps())
                .isEqualTo(4);
        assertThat(ladders.findLadder(new LadderRequest().begin("a").target("b").words(List.of("c")))
                        .getReason())
                .isEqualTo("TARGET_NOT_IN_WORDS");
    }

    @Test
    void asksForEveryView() throws ApiException {
        Pair pair = new Pair().begin("cold").target("warm");

        assertThat(ladders.findBatch(new BatchRequest().addPairsItem(pair)).getResults())
                .hasSize(1);
        assertThat(ladders.findAll(new AllRequest().begin("cold").target("cord"))
                        .getCount())
                .isEqualTo("1");
        assertThat(ladders.checkPath(
                                new CheckRequest().begin("cold").target("warm").addPathItem("cord"))
                        .getMistake()
                        .getCode())
                .isEqualTo("WRONG_START");
        assertThat(ladders.findGraph(cold).getLevels()).hasSize(5);
        assertThat(ladders.explain(cold).getRuns()).hasSize(4);
        assertThat(new PicturesApi(client).drawPicture(cold)).content().startsWith("<svg");
        assertThat(new PuzzlesApi(client)
                        .drawSeries(new SeriesRequest().limit(2))
                        .getPuzzles())
                .hasSize(2);
        assertThat(new PuzzlesApi(client).makeWorksheet(new WorksheetRequest().title("Room 12")))
                .content()
                .contains("Room 12");
        assertThat(new DictionariesApi(client)
                        .getPuzzle("en", null, null, null, null, null, null, null, null)
                        .getPath())
                .hasSize(6);
    }

    @Test
    void fillsInALadderAndPlansALesson() throws ApiException {
        assertThat(ladders.fillLadder(new FillRequest().rungs(List.of("cat", "c?t", "*", "dog")))
                        .getLadders())
                .isNotEmpty();
        assertThat(new LessonsApi(client)
                        .planLesson(new LessonRequest().addPracticeItem("cat").putCluesItem("cat", "Our pet"))
                        .getLadders()
                        .get(0)
                        .getClues())
                .containsEntry("cat", "Our pet");
    }

    @Test
    void getsAProblemForAMistake() {
        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> ladders.findLadder(cold.target("hot")))
                .satisfies(refusal -> assertThat(refusal.getResponseBody()).contains("INVALID_REQUEST"));
    }
}
