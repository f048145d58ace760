package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.wordladder.dictionary.file.Folder;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.Internals;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.oracle.Lists;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

class DictionariesTest {
    @Test
    @Tag("long")
    @ExtendWith(OutputCaptureExtension.class)
    void aFileThatIsTooLargeForTheHeapIsNamedWithTheRemedy(@TempDir Path huge, CapturedOutput log) throws IOException {
        // One array cannot hold it in the tests' heap. A sparse file takes no time to write.
        try (RandomAccessFile file =
                new RandomAccessFile(huge.resolve("huge.txt").toFile(), "rw")) {
            file.setLength(Runtime.getRuntime().maxMemory());
        }

        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Lists.load(huge, Map.of()))
                .withMessageContainingAll("huge.txt", "too large for the heap")
                .satisfies(refusal -> assertThat(refusal.remedy).contains("more memory"));
        assertThat(log).contains("huge.txt may be too large");
    }

    @TempDir
    Path folder;

    @Test
    void loadsWordFilesByNameAndLetsOneReplaceEnglish() throws IOException {
        Files.writeString(folder.resolve("EN.txt"), "warm\ncold");
        Files.writeString(folder.resolve("en-US.tsv"), "warm");
        Files.writeString(folder.resolve("Pets.CSV"), "word,rarity\ndog,2\ncat,1");
        Files.writeString(folder.resolve("._Pets.csv"), "\0\0");
        Files.writeString(folder.resolve("notes.md"), "not a list");

        Dictionaries dictionaries = Lists.load(folder, Map.of());

        assertThat(dictionaries.all())
                .extracting(Dictionary::name, Dictionary::wordCount)
                .containsExactly(tuple("en", 2), tuple("en-us", 1), tuple("pets", 2));
        // printf 'cat,1\ndog,2\n' | sha256sum
        assertThat(dictionaries.find("pets").sha256())
                .isEqualTo("a31367b9f1cb547b07332e6f276044d3729eecb10b1085b74444f56f934db113");
    }

    @Test
    void aBundledListThatIsReplacedIsNeverIndexed() throws IOException {
        Files.writeString(folder.resolve("en.txt"), "warm\ncold");

        List<Long> setAside = new ArrayList<>();
        DictionaryLoader.load(new Bundled(Runnable::run, setAside::add), folder, Map.of(), 64);
        assertThat(setAside)
                .singleElement()
                .satisfies(forTheFile -> assertThat(forTheFile).isBetween(1L, 100_000L));

        setAside.clear();
        DictionaryLoader.load(new Bundled(Runnable::run, setAside::add), null, Map.of(), 64);
        assertThat(setAside).hasSize(2).endsWith(0L);
        assertThat(setAside.get(0))
                .isCloseTo(Lists.bundled().require("en").words().bytes(), Percentage.withPercentage(20));
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void otherKindsOfFileLoadOrAreSkippedWithTheirReason(CapturedOutput output) throws IOException {
        Files.writeString(folder.resolve("pets.txt"), "cat");
        Files.writeString(folder.resolve("pets.json"), "[\"dog\", \"rat\"]");
        Files.writeString(folder.resolve("en.dic"), "1\ncat/S");
        Files.writeString(folder.resolve("french"), "chat 20\nchien 10");
        Files.writeString(folder.resolve("LICENSE"), "Anyone may use these words\nfor any purpose at all");
        Files.writeString(folder.resolve("package.json"), "{\"name\": \"words\"}");
        Files.writeString(folder.resolve("cut.json"), "[\"dog\",\n\"ra");
        Files.writeString(folder.resolve("plain.txt.gz"), "cat");
        Files.writeString(folder.resolve("new\nline.md"), "cat");
        Files.writeString(folder.resolve("scored.txt"), "water;50\naahed;50\nqat;25");
        Files.createDirectory(folder.resolve("more.txt"));
        gzip("birds.json.gz", "[\"owl\", \"emu\", \"jay\"]", 1);
        gzip("bomb.gz", "a\n".repeat(1 << 19), 65);

        assertThat(Lists.load(folder, Map.of()).all())
                .extracting(list -> list.name() + " " + Math.min(list.wordCount(), 9))
                .containsExactly("birds 3", "en 9", "en-us 9", "french 2", "pets 1", "scored 3");
        assertThat(output.getAll())
                .contains(
                        "'birds': 3 words, no language, from",
                        "read as JSON",
                        "pets.txt: both would be the dictionary 'pets'",
                        "en.dic: only a .txt, .csv or .tsv file replaces",
                        "LICENSE, line 1",
                        "package.json, line 1",
                        "cut.json, line 2: the JSON is broken",
                        "plain.txt.gz: this is not a whole gzip file",
                        "new?line.md: a word file's extension",
                        "more.txt: this is a folder",
                        "bomb.gz: it is too large for the heap",
                        "ladder.dictionaries.scored.ranking to scores");
        assertThatThrownBy(() -> Folder.read(folder.resolve("bomb.gz"), Long.MAX_VALUE))
                .hasMessageContaining("past the limit of 64 MiB");
    }

    private void gzip(String file, String text, int times) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(file)))) {
            for (int i = 0; i < times; i++) {
                out.write(text.getBytes(UTF_8));
            }
        }
    }

    @Test
    void aSettingFindsItsListWhateverTheCaseAndPunctuation() throws IOException {
        for (String file : List.of("fr_50k.txt", "en_US.dic", "français.txt", "en-us.txt")) {
            Files.writeString(folder.resolve(file), "cat");
        }
        Map<String, String> settings =
                Map.of("fr.50k.language", "fr", "en.us.language", "en-US", "franais.language", "fr-CA");

        assertThat(Lists.load(folder, settings).all())
                .extracting(list -> list.name() + " " + list.language().tag())
                .containsExactly("en null", "en-us null", "en_us en-US", "fr_50k fr", "français fr-CA");
    }

    @ParameterizedTest
    @CsvSource({
        "de.language, de, 'the known ones are en, en-us'",
        "en.language, klingon, names no language",
        "en.ranking, best, is unknown",
        "en.ranking, scores, has its own rarities",
        "en.lang, en, no such setting"
    })
    void aFaultySettingStopsTheStartUp(String key, String value, String cause) {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Lists.load(null, Map.of(key, value)))
                .withMessageContainingAll("ladder.dictionaries." + key, cause);
    }

    /** Spring lists the source that counts first, such as the environment before a YAML file. */
    @Test
    void aSettingOverridesAnotherThatIsWrittenDifferently() throws IOException {
        Files.writeString(folder.resolve("pets.csv"), "cat,gato\ndog,perro");
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("pets.word.column", "2");
        settings.put("pets.bands", "1,2,3,4");
        settings.put("pets.word-column", "1");
        IntStream.range(0, 4).forEach(band -> settings.put("pets.bands." + band, "" + (5 + band)));

        assertThat(Internals.of(Lists.load(folder, settings).require("pets")).contains("perro"))
                .isTrue();
    }

    @Test
    void aRemedyWritesASettingAsSpringTakesIt() {
        assertThat(Stream.of("pets", "한국어")
                        .map(name ->
                                new DictionarySettings(Map.of(), null).of(name).key("bands")))
                .containsExactly("ladder.dictionaries.pets.bands", "ladder.dictionaries[한국어.bands]");
    }

    @Test
    void refusesTwoFilesOfOneName() throws IOException {
        Files.writeString(folder.resolve("Pets.txt"), "cat");
        Files.writeString(folder.resolve("pets.csv"), "dog");

        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Lists.load(folder, Map.of()))
                .withMessageContainingAll("Pets.txt", "pets.csv");
    }

    @Test
    void refusesAMissingFolder() {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> Lists.load(folder.resolve("typo"), Map.of()))
                .withMessageContaining("typo");
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aDoubtfulFileStopsTheStartUpWithOneMessage(CapturedOutput output) throws IOException {
        Files.writeString(folder.resolve("pets.csv"), "cat,1\ndog,2");

        assertThatRuntimeException().isThrownBy(() -> new RunningService("ladder.dictionary-dir=" + folder));

        assertThat(output.getAll())
                .containsOnlyOnce("pets.csv, line 1")
                .contains("word,count or word,rarity")
                .doesNotContain("\tat ", "Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "en-us"})
    void aBundledListIsWhatItsFileGivesAsAnOperatorsFile(String name) throws IOException {
        Files.copy(Path.of("src/main/resources/dictionaries", name + ".csv"), folder.resolve("copy.csv"));
        Dictionaries both = Lists.load(folder, Map.of());
        Function<String, Object> contents = list -> {
            Dictionary dictionary = both.find(list);
            WordGraph graph = Internals.of(dictionary);
            int words = IntStream.range(0, graph.size())
                    .map(word -> graph.word(word).hashCode() + graph.rarity(word))
                    .reduce(0, (a, b) -> 31 * a + b);
            return Arrays.asList(
                    dictionary.sha256(),
                    graph.size(),
                    words,
                    IntStream.range(0, graph.size())
                            .filter(Internals.endsOf(dictionary)::isGood)
                            .boxed()
                            .toList());
        };

        assertThat(contents.apply(name)).isEqualTo(contents.apply("copy"));
    }
}
