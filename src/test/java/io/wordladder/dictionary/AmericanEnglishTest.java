package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.Internals;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.oracle.Lists;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

class AmericanEnglishTest {
    private final Dictionary dictionary = Lists.bundled().find("en-us");
    private final WordGraph graph = Internals.of(dictionary);

    /** Any change to a word, a rarity or an end changes some seed's series, and games rely on those. */
    @Test
    void neverChangesAndIsListedAsItIs() {
        assertThat(dictionary.wordCount()).isEqualTo(Internals.of(dictionary).size());
        assertThat(dictionary.sha256()).startsWith("2bed683dd3f9912b");
        assertThat(DigestUtils.sha256Hex(String.join(" ", ends())))
                .isEqualTo("379f17c27e1c4e9abb0cb8adfa8f7bdc9bd1645243b8e8b941d91983e8f62874");
    }

    @Test
    void acceptsWhatEnglishDoesLessItsObscenities() {
        WordGraph english = Lists.english();

        assertThat(IntStream.range(0, english.size()).mapToObj(english::word).filter(word -> !graph.contains(word)))
                .contains("whore")
                .hasSizeLessThan(50);
        assertThat(List.of("donut", "chai", "dojo", "pend", "covid", "colour", "snuck"))
                .allMatch(graph::contains);
    }

    @Test
    void gradesWordsAsAnEditorWould() {
        assertThat(List.of("dad", "fox", "bike", "hen", "mom", "hops")).allMatch(word -> rarity(word) == 1);
        assertThat(List.of("wist", "fores", "nite", "cooky", "tyre", "thou", "sex", "lust", "slag", "damned"))
                .allMatch(word -> rarity(word) >= 4);
        assertThat(ends())
                .contains("cold", "warm")
                .doesNotContain("them", "such", "duly", "whose", "rode", "drank", "cats", "john", "kill");
    }

    private List<String> ends() {
        return IntStream.range(0, graph.size())
                .filter(Internals.endsOf(dictionary)::isGood)
                .mapToObj(graph::word)
                .toList();
    }

    private int rarity(String word) {
        return graph.rarity(graph.number(word));
    }
}
