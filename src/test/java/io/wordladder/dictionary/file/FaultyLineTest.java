package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.words.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FaultyLineTest {
    @Property(seed = "24", tries = 1500)
    void oneFaultyLineNeverChangesHowTheOthersAreRead(@ForAll long seed) {
        Random random = new Random(seed);
        String separator = pick(random, ",", ";", "\t", " ");
        String[] headerAndRow = pick(
                        random,
                        "|%1$s",
                        "|%1$s,%2$d",
                        "|%2$d,%1$s",
                        "|%1$s,%3$d",
                        "|%3$d,%1$s",
                        "|%1$s,50",
                        "|%2$d,%1$s,%3$d",
                        "|%2$d. %1$s",
                        "|%1$s,%3$d.5",
                        "word,rank|%1$s,%2$d",
                        "Week,Word|%3$d,%1$s",
                        "word,count|%1$s,%2$d",
                        "ngram,uses|%1$s,%3$d")
                .replace(",", separator)
                .split("\\|", -1);
        List<String> lines = new ArrayList<>(IntStream.rangeClosed(1, 120 + random.nextInt(200))
                .mapToObj(row -> headerAndRow[1].formatted(Samples.word(row * 7919), row, 6 + random.nextInt(900)))
                .toList());
        ListSettings settings = Samples.settings(Language.NONE, null, new Bands(List.of(20, 50, 80, 110)), null);
        Function<List<String>, Map<String, Integer>> read = rows -> Samples.read(
                        "list.csv", (headerAndRow[0] + "\n" + String.join("\n", rows)).getBytes(UTF_8), settings)
                .rarities();
        Map<String, Integer> clean = read.apply(lines);
        String faulty = pick(
                random,
                "\"open",
                "caf\ufffd,7",
                "caf\ufffd",
                "be\u0007ll",
                "a".repeat(70),
                "\ufffd,n/a",
                "\ufffd,1,2,3",
                "\ufffd;-4",
                "\ufffd,0.5",
                "\ufffd,99999",
                "\ufffd in a long note",
                "7,\ufffd");
        lines.add(random.nextInt(4) == 0 ? 0 : random.nextInt(lines.size() + 1), faulty.replace(",", separator));

        // In some shapes the line is a sound entry after all, such as the word 7.
        Map<String, Integer> damaged = new HashMap<>(read.apply(lines));
        Assume.that(damaged.size() <= clean.size());
        assertThat(damaged).as("%s in %s", faulty, headerAndRow[1]).isEqualTo(clean);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
