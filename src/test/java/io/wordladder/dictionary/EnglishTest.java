package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.draw.EndChoice;
import io.wordladder.engine.draw.PuzzleDraw;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.oracle.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {

    private final DictionaryGraph graph = Lists.english();

    @Test
    void followsTheListsThatItIsMadeWith() throws IOException {
        assertThat(listed("removed.txt")).isNotEmpty().noneMatch(graph::contains);
        assertThat(listed("unwelcome.txt")).isNotEmpty().allMatch(word -> graph.rarity(graph.number(word)) == 5);
        assertThat(listed("added.txt")).isNotEmpty().allMatch(word -> graph.rarity(graph.number(word)) == 3);
        assertThat(Lists.wordsOfLength(graph, 1)).containsExactly("a", "i", "o");
        assertThat(Lists.wordsOfLength(graph, 2)).contains("by", "ox").doesNotContain("cs", "kb");
        assertThat(List.of("cafe", "color", "colour", "hoe", "screw")).allMatch(graph::contains);
    }

    /** Any change to a word or a rarity changes some seed's puzzle, and games rely on those. */
    @Test
    void neverChanges() {
        assertThat(Lists.bundled().find("en").sha256())
                .isEqualTo("f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c");
    }

    /** One for each way through the draw: guessed, listed in full, a fixed end, and merely fair. */
    @ParameterizedTest
    @CsvSource({
        "4,5,3,2026-12-25,,,dull dill till tile tire tyre",
        "5,6,2,2027-01-01,,,write white while whole whose chose chase",
        "4,5,3,사랑,,warm,read head herd hard harm warm",
        "4,5,3,1,cold,,cold cord card cart dart daft",
        "4,13,3,a,,,edit emit emir amir amid acid aced aped sped seed heed herd here mere",
        "5,29,5,a,,,amigo amino amine amide abide abode anode anole anile anise arise prise poise posse "
                + "passe parse purse burse burst buret beret beset besot besom bosom boson boron baron bacon racon",
    })
    void aSeedGivesTheSamePuzzleInEveryRelease(
            int length, int steps, int maxRarity, String seed, String begin, String target, String path) {
        PuzzleOrder order = new PuzzleOrder(length, steps, maxRarity, seed, begin, target, true, List.of());

        Puzzle puzzle = new PuzzleDraw(new EndChoice(graph, PuzzleEnds.UNMARKED), order, Budget.UNLIMITED)
                .draw()
                .orElseThrow();

        assertThat(String.join(" ", puzzle.path())).isEqualTo(path);
    }

    private static List<String> listed(String file) throws IOException {
        String text = Files.readString(Path.of("scripts/english/en", file));
        return List.of(text.replaceAll("#.*", "").strip().split("\\s+"));
    }
}
