package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.words.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Any set of words, written in a shape that a release read, comes back whole. That includes the names of columns. */
class RoundTripTest {
    private static final List<String> NAMES_OF_COLUMNS = List.of(
            "word",
            "words",
            "headword",
            "lemma",
            "term",
            "count",
            "freq",
            "frequency",
            "rank",
            "rarity",
            "clue",
            "set",
            "week",
            "grade",
            "level",
            "unit",
            "lesson",
            "list",
            "id",
            "length",
            "note",
            "meaning",
            "total",
            "sum");
    private static final List<String> OTHER_WORDS = List.of(
            "about", "world", "cat", "dog", "a", "an", "the", "to", "straße", "père", "사과", "काम", "don't", "x-ray");

    /**
     * A way to write words in a file.
     *
     * @param wordColumn the setting that must settle the file if it is refused, or null if it must never be refused
     */
    private record Shape(String file, String wordColumn, Function<List<String>, String> text) {}

    private static List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>(List.of(
                new Shape("list.txt", null, words -> String.join("\n", words)),
                new Shape("list", null, words -> String.join("\r\n", words) + "\r\n"),
                new Shape("list.csv", null, words -> "word\n" + String.join("\n", words)),
                new Shape("list.txt", null, words -> lines(words, "%2$d. %1$s", "\n")),
                new Shape("list.dic", null, words -> words.size() + "\n" + lines(words, "%s/S", "\n")),
                new Shape("list.json", null, words -> "[" + lines(words, "\"%s\"", ",") + "]"),
                new Shape("list.json", null, words -> "{" + lines(words, "\"%s\": %3$d", ",") + "}"),
                new Shape("list.json", null, words -> "[" + lines(words, "[\"%s\", %3$d]", ",") + "]"),
                new Shape("list.json", null, words -> "[" + lines(words, "{\"word\": \"%s\"}", ",") + "]"),
                new Shape("list.json", null, words -> "{\"words\": [" + lines(words, "\"%s\"", ",") + "]}")));
        for (String file : List.of("list.txt", "list.csv")) {
            for (String mark : List.of(",", ";", "\t", " ", ", ")) {
                shapes.add(new Shape(file, "all", words -> String.join(mark, words)));
                shapes.add(new Shape(file, null, words -> lines(words, "%s" + mark + "%3$d", "\n")));
                shapes.add(new Shape(file, null, words -> lines(words, "%3$d" + mark + "%1$s", "\n")));
                shapes.add(new Shape(
                        file, null, words -> "word" + mark + "count\n" + lines(words, "%s" + mark + "%3$d", "\n")));
                shapes.add(new Shape(
                        file, null, words -> "word" + mark + "rarity\n" + lines(words, "%s" + mark + "2", "\n")));
            }
        }
        return shapes;
    }

    /** The format may use the word, its place from 1, and a count. */
    private static String lines(List<String> words, String format, String between) {
        return IntStream.range(0, words.size())
                .mapToObj(i -> format.formatted(words.get(i), i + 1, 997 - 7 * i))
                .collect(Collectors.joining(between));
    }

    @Property(seed = "30", tries = 1_500)
    void everyWordComesBackOrTheAdviceWorks(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pool = new ArrayList<>(NAMES_OF_COLUMNS);
        pool.addAll(random.nextInt(4) == 0 ? List.of() : OTHER_WORDS);
        Collections.shuffle(pool, random);
        List<String> words = pool.subList(0, 2 + random.nextInt(random.nextBoolean() ? 3 : pool.size() - 1));

        for (Shape shape : shapes()) {
            String text = shape.text().apply(words);
            assertThat(wordsOf(shape, text))
                    .as("%s: %s", shape.file(), text)
                    .containsExactlyInAnyOrderElementsOf(words);
        }
    }

    private static Set<String> wordsOf(Shape shape, String text) {
        try {
            return Samples.read(shape.file(), text).rarities().keySet();
        } catch (WordFileException refusal) {
            assertThat(shape.wordColumn())
                    .as("%s: %s", text, refusal.getMessage())
                    .isNotNull();
            assertThat(refusal.remedy).as(text).contains("word-column", shape.wordColumn());
            ListSettings settled = Samples.settings(Language.NONE, null, null, shape.wordColumn());
            return Samples.read(shape.file(), text.getBytes(UTF_8), settled)
                    .rarities()
                    .keySet();
        }
    }

    @Test
    void aLineOfWordsNeedsNoSettingBecauseSomeOfThemNameColumns() {
        assertThat(Samples.read("list.txt", "about;count;lemma;world").rarities())
                .containsOnlyKeys("about", "count", "lemma", "world");
    }
}
