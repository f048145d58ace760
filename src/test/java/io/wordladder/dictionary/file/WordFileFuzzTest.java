package io.wordladder.dictionary.file;

import static io.wordladder.dictionary.file.Samples.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Mutations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Any bytes are refused by line, or give a dictionary that reads back the same when written out cleanly. */
public class WordFileFuzzTest {

    @Test
    void damagedFiles() {
        Mutations.of(
                        List.of(
                                "cold\nwarm\n",
                                "Title\nword,count\n\"cold\",10\nwarm,\"1,200\"\n",
                                "word\trarity\né\t2\n",
                                "1\tij\t1.5e-3\n2\tb\t0,5",
                                "2\ncold/MS\nwarm",
                                "{\"a\": 1, \"b\": [2]}",
                                "[\"a\"]",
                                "ab a long text\ncd more long text",
                                "a;b;c",
                                "1. cat\n2) cot\nWeek 2\n3. cog",
                                "Rank,Word,Clue\n1,cat,A pet\n2,cot,",
                                "[{\"word\": \"a\", \"rank\": 1}, {\"term\": [2]}]",
                                "<?xml version=\"1.0\" encoding=\"x\"?>"),
                        List.of("", "\"", ",", ";", "\t", " ", "\n", "\r", "#", "word", "9", "\ufeff", "\u0301", "İ"),
                        6_000)
                .forEach(WordFileFuzzTest::fuzzerTestOneInput);
    }

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        for (String name : List.of("list.txt", "list.csv", "list.dic", "list")) {
            ListSettings settings =
                    Samples.settings(name.endsWith("csv") ? Language.of("nl") : Language.NONE, null, null, null);
            WordFile file;
            try {
                file = read(name, bytes, settings);
            } catch (WordFileException refused) {
                assertThat(refused.getMessage())
                        .startsWith(name + ", line ")
                        .hasSizeLessThan(400)
                        .doesNotContain("\n");
                continue;
            }
            // A first cell that starts with # would be a comment.
            Map<String, Integer> rarities = new HashMap<>(file.rarities());
            rarities.keySet().removeIf(word -> word.startsWith("#"));
            rarities.put("filler", 1);
            String clean = rarities.keySet().stream()
                    .map(word -> "\"" + word.replace("\"", "\"\"") + "\"," + rarities.get(word))
                    .collect(Collectors.joining("\n", "word,rarity\n", ""));
            assertThat(read(name, clean.getBytes(UTF_8), settings).rarities()).isEqualTo(rarities);
        }
    }
}
