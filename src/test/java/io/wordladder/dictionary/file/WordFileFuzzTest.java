package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Mutations;
import java.util.List;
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
                                "word\trarity\né\t2\n"),
                        List.of("", "\"", ",", ";", "\t", " ", "\n", "\r", "#", "word", "9", "\ufeff", "\u0301", "İ"),
                        20_000)
                .forEach(WordFileFuzzTest::fuzzerTestOneInput);
    }

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        for (String name : List.of("list.txt", "list.csv")) {
            WordFile file;
            try {
                file = new WordFile(name, bytes, 64);
            } catch (WordFileException refused) {
                assertThat(refused.getMessage())
                        .startsWith(name + ", line ")
                        .hasSizeLessThan(400)
                        .doesNotContain("\n");
                continue;
            }
            String clean = file.words().stream()
                    .map(word -> "\"" + word.replace("\"", "\"\"") + "\"," + file.rarity(word))
                    .collect(Collectors.joining("\n", "word,rarity\n", ""));
            WordFile again = new WordFile(name, clean.getBytes(UTF_8), 64);
            assertThat(again.words()).isEqualTo(file.words()).allMatch(word -> again.rarity(word) == file.rarity(word));
        }
    }
}
