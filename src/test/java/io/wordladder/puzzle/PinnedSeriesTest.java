package io.wordladder.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Lists;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Games rely on a seed giving the same series in every release. A failure here means that a running game would change.
 */
class PinnedSeriesTest {
    static List<String> series() throws IOException {
        return Files.readAllLines(Path.of("src/test/compatibility/series.txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("series")
    void aSeedGivesTheSameSeries(String line) {
        String[] requestAndPromise = line.split(" => ", 2);

        List<String> ends = RunningService.shared()
                .post("/puzzles", requestAndPromise[0])
                .json()
                .get("puzzles")
                .valueStream()
                .flatMap(puzzle -> Stream.of(
                        puzzle.get("begin").asString(), puzzle.get("target").asString()))
                .toList();

        String hash = DigestUtils.sha256Hex(String.join(" ", ends)).substring(0, 16);
        assertThat(ends.size() / 2 + " " + ends.get(0) + " " + ends.get(ends.size() - 1) + " " + hash)
                .isEqualTo(requestAndPromise[1]);
    }

    /**
     * Each of these steers a draw, so a change to one needs an upgrade step. Other tests pin the two lists and the
     * related pairs.
     */
    @ParameterizedTest
    @CsvSource({
        "hidden.txt, 593a5a55c1ecb800",
        "unwelcome.txt, 7baed2ba587f80bb",
        "not-for-school.txt, 3d654623b9532cea"
    })
    void theTablesStayAsTheyAre(String table, String hash) {
        assertThat(DigestUtils.sha256Hex(String.join(" ", Lists.table(table)))).startsWith(hash);
    }
}
