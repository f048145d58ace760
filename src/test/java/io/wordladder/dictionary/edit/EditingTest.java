package io.wordladder.dictionary.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.engine.Internals;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.oracle.Lists;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class EditingTest {
    private static final String PLURALS = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n";

    @TempDir
    Path folder;

    @Test
    void theSettingsApplyInTheirOrderAndTheStartUpLineCountsThem(CapturedOutput output) throws IOException {
        write(
                "es.txt",
                "mia 99\nqué 90\nque 80\ncasa 70\ncasas 60\ncosa 50\ncasa-cosa 45\n12 44\nmasa 40\nmesa 30\nmás 20");
        write("edits/es.aff", PLURALS);
        write("edits/es.dic", "7\nMia\nque\ncasa/S\ncosa/S\nmasa\nmesa\nmás");
        write("edits/remove.txt", "MAS\ncosa\nunlisted");
        write("edits/add.csv", "word,rarity\ncosa,2\nmisa,1\nMESA,3");
        write("edits/hide.txt", "misa\nunlisted");

        Dictionary list = load(
                "es",
                "language=es",
                "spelling=edits/es.dic",
                "bands=1, 3, 4, 5",
                "remove=edits/remove.txt",
                "add=edits/add.csv",
                "hide=edits/hide.txt");

        assertThat(lines(list)).isEqualTo("casa,2 casas,2 cosa,2 masa,4 mesa,3 misa,5 que,1");
        assertThat(list.sha256()).isEqualTo(DigestUtils.sha256Hex(lines(list).replace(' ', '\n') + "\n"));
        assertThat(ends(list)).containsExactlyInAnyOrder("que", "casa", "cosa");
        assertThat(output.getAll())
                .contains(
                        "spelling dropped 4 entries",
                        "bands changed 6 rarities",
                        "remove dropped 2 words",
                        "add listed or changed 3 words",
                        "hide hid 1 word")
                .doesNotContain("WARN");
    }

    @Test
    void filesOfCorrectionsGoByTheirColumnsToo() throws IOException {
        write("pets.csv", "word,count\ncat,9\ncot,8\ngush,7\ndog,6");
        write("edits/add.csv", "puzzle_end,rarity,word\nyes,2,snark");
        write("edits/none.csv", "puzzle_end,rarity,word");
        write("edits/hide.csv", "Our bans\nword,reason\ngush,too wet");
        write("edits/grid.txt", "cat cot\ndig dog");
        assertThat(lines(load("pets", "add=edits/add.csv", "hide=edits/hide.csv")))
                .isEqualTo("cat,1 cot,1 dog,1 gush,5 snark,2");
        assertThat(lines(load("pets", "add=edits/none.csv"))).isEqualTo("cat,1 cot,1 dog,1 gush,1");
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> load("pets", "remove=edits/grid.txt"))
                .satisfies(refusal ->
                        assertThat(refusal.remedy).contains("ladder.dictionaries.pets.word-column", "to all"));
        assertThat(List.of("word-column", "word.column", "wordColumn"))
                .allSatisfy(setting -> assertThat(lines(load("pets", "remove=edits/grid.txt", setting + "=all")))
                        .isEqualTo("gush,1"));
    }

    /**
     * The shapes of the Hungarian, Turkish, Thai and Arabic checkers. Each char of the affix file and of the flags is
     * one byte.
     */
    static Stream<Arguments> unusualCheckers() {
        String fillers = IntStream.range(0, 300).mapToObj(i -> "x" + i + "\n").collect(Collectors.joining());
        return Stream.of(
                arguments(
                        "SET UTF-8\nAF 2\nAF \u00d7\nAF \u00c3\u00a9\nSFX \u00d7 Y 1\nSFX \u00d7 0 s .\n"
                                + "SFX \u00a9 Y 1\nSFX \u00a9 0 n .",
                        "2\ncat/1\ndog/2",
                        "cat cats dog dogn"),
                arguments(
                        "SET UTF-8\nSFX \u00d7 Y 1\nSFX \u00d7 0 s .\nSFX \u00ff Y 1\nSFX \u00ff 0 n .",
                        "2\ncat/\u00d7\ndog/\u00ff",
                        "cat cats dog dogn"),
                arguments(
                        "SET UTF-8\nFLAG num\nSFX 0 N 1\nSFX 0 0 s .\nSFX 10 N 1\nSFX 10 0 n .",
                        "2\ncat/0\ndog/10,0",
                        "cat cats dog dogn dogs"),
                arguments("SET UTF-8", "303\ncat\ndog\nkm/h\n" + fillers, "cat dog"),
                arguments(
                        "FLAG long\n" + "# a long licence\n".repeat(3_000)
                                + "SET UTF-8\nSFX Aa Y 1\nSFX Aa 0 \u00c3\u00a9 .",
                        "2\ncat/Aa\ndog",
                        "cat caté dog"));
    }

    @ParameterizedTest
    @MethodSource("unusualCheckers")
    void aCheckerAcceptsWhatHunspellDoes(String aff, String dic, String accepted) throws IOException {
        write("pets.txt", "cat\ncats\ncatn\ncaté\ndog\ndogs\ndogn");
        Files.writeString(write("edits/c.aff", ""), aff + "\n", ISO_8859_1);
        Files.writeString(write("edits/c.dic", ""), dic + "\n", ISO_8859_1);
        assertThat(lines(load("pets", "spelling=edits/c.dic")).replace(",1", ""))
                .isEqualTo(accepted);
    }

    @Test
    void germanNounsPassWithTheirCapital() throws IOException {
        write("de.txt", "haus\nhauses\ngut\nhuas");
        write("edits/de.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 es .\n");
        write("edits/de.dic", "2\nHaus/S\ngut");

        Dictionary german = load("de", "language=de-AT", "spelling=edits/de.dic");

        assertThat(lines(german)).isEqualTo("gut,1 haus,1 hauses,1");
        assertThat(ends(german)).containsExactly("gut", "haus");
        assertThat(lines(load("de", "language=nl", "spelling=edits/de.dic"))).isEqualTo("gut,1");
    }

    @Test
    void aCheckerIsReadInTheEncodingThatItDeclares() throws IOException {
        write("pl.txt", "żółw\nżółwie\nzolw");
        Charset latin2 = Charset.forName("ISO-8859-2");
        Files.writeString(write("edits/pl.aff", ""), "SET ISO8859-2\nSFX S Y 1\nSFX S 0 ie łw\n", latin2);
        Files.writeString(write("edits/pl.dic", ""), "1\nżółw/S", latin2);

        assertThat(lines(load("pl", "spelling=edits/pl.dic"))).isEqualTo("żółw,1 żółwie,1");
    }

    @Test
    void aBundledListCanBeEdited() throws IOException {
        write("edits/add.csv", "word,puzzle_end\nxyzzy,yes\ncold,no");
        write("edits/hide.json", "[\"warm\"]");
        write("edits/empty.txt", "");

        Dictionary list = load("en-us", "add=edits/add.csv", "hide=edits/hide.json", "remove=edits/empty.txt");

        assertThat(list.language().tag()).isEqualTo("en");
        assertThat(Internals.of(list).size()).isEqualTo(116_464 + 1);
        assertThat(Stream.of("xyzzy", "cold", "warm")
                        .map(word ->
                                Internals.of(list).rarity(Internals.of(list).number(word))))
                .containsExactly(4, 1, 5);
        assertThat(ends(list)).contains("xyzzy", "head").doesNotContain("cold");
    }

    @Test
    void aHiddenWordIsNeverDrawnAsAnEndEvenWhereNoWordIsAGoodOne() throws IOException {
        write("few.csv", "word,rarity\ncat,4\ncot,4\ncut,4");
        write("edits/hide.txt", "cot");
        try (RunningService service =
                new RunningService("ladder.dictionary-dir=" + folder, "ladder.dictionaries.few.hide=edits/hide.txt")) {
            String order = "length=3&steps=1&maxRarity=5&seed=";

            assertThat(service.get("/puzzles?dictionary=few&" + order + 1).text())
                    .contains("cut")
                    .doesNotContain("cot");
            assertThat(IntStream.range(0, 10))
                    .noneMatch(seed -> service.get("/dictionaries/few/puzzle?" + order + seed)
                            .text()
                            .contains("cot"));
            assertThat(service.get("/ladder?dictionary=few&begin=cat&target=cot")
                            .json()
                            .get("steps")
                            .asInt())
                    .isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\ufeff\r\n", "# nothing yet", "word,rarity\n", "[]"})
    void aFileOfCorrectionsMayBeEmpty(String text) throws IOException {
        write("pets.txt", "cat");
        write("edits/none.csv", text);

        assertThat(lines(load("pets", "remove=edits/none.csv", "add=edits/none.csv", "hide=edits/none.csv")))
                .isEqualTo("cat,1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hide=edits/typo.txt     |                                   | there is no such file
        add=edits/c.txt         | dog,2;cow,1                       | counts or rarities
        remove=edits/c.txt      | café                              | removes every word
        spelling=edits/c.txt    | café                              | not a .dic
        spelling=edits/lone.dic |                                   | lone.aff: there is no such file
        spelling=edits/c.dic    | SET UTF-8;SFX S Y 3;SFX S 0 s .   | it is broken
        spelling=edits/c.dic    | SET UTF-8;SFX T Y 1;SFX T 0 s .   | belongs to another
        spelling=edits/c.dic    | SET ISO8859-1;SFX S Y 0           | declares the encoding ISO-8859-1
        spelling=edits/c.dic    | SET KLINGON                       | unknown encoding
        spelling=edits/c.dic    | SET UTF-8;FORBIDDENWORD S         | accepts no word
        bands=9,8,7,6           |                                   | not four rising ranks
        bands=1,2,3             |                                   | not four rising ranks
        """)
    void aFaultySettingStopsTheStartUpWithItsNameAndCause(String setting, String text, String cause)
            throws IOException {
        // A list in JSON would be skipped for a fault of its own.
        write("pets.json", "[\"café\"]");
        for (String file : List.of("c.txt", "c.aff")) {
            write("edits/" + file, Objects.toString(text, "").replace(';', '\n'));
        }
        for (String file : List.of("c.dic", "lone.dic")) {
            write("edits/" + file, "1\ncafé/S");
        }

        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> load("pets", setting))
                .withMessageStartingWith("ladder.dictionaries.pets." + setting.substring(0, setting.indexOf('=')))
                .withMessageContaining(cause);
    }

    @Test
    void aSettingForASkippedFileSaysWhyItWasSkipped() throws IOException {
        write("pets.json", "[\"cat\",");

        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> load("pets", "language=en"))
                .withMessageContainingAll("ladder.dictionaries.pets.language", "was skipped", "the JSON is broken");
    }

    @Test
    void theStartUpLineWarnsOfOneRarityAndOfStemsAndItsAdviceWorks(CapturedOutput output) throws IOException {
        write(
                "short.txt",
                IntStream.range(0, 2_400)
                        .mapToObj(i -> "w" + Character.toString(0x4E00 + i) + " " + (9_999 - i))
                        .collect(Collectors.joining("\n")));
        write("stems.aff", "FORBIDDENWORD !\nNEEDAFFIX ?");
        write("stems.dic", "3\ncat\ncqt/!\ncot/?S");

        assertThat(lines(load("stems"))).isEqualTo("cat,1");
        assertThat(output.getAll())
                .containsPattern("WARN.*'short'.*every word has rarity 1; set ladder.dictionaries.short.bands to "
                        + "480,1080,1920,2280")
                .containsPattern("'stems'.*stems and names.*spelling")
                .doesNotContain("Skipped");
        assertThat(lines(load("short", "bands=480,1080,1920,2280"))).contains("w俟,1", "w俠,2", "w囧,4", "w囨,5");
    }

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        return Files.writeString(folder.resolve(file), text);
    }

    private Dictionary load(String name, String... settings) {
        return Lists.load(
                        folder,
                        Stream.of(settings)
                                .map(setting -> setting.split("=", 2))
                                .collect(Collectors.toMap(parts -> name + "." + parts[0], parts -> parts[1])))
                .find(name);
    }

    private static String lines(Dictionary list) {
        WordGraph graph = Internals.of(list);
        return IntStream.range(0, graph.size())
                .mapToObj(word -> graph.word(word) + "," + graph.rarity(word))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private static List<String> ends(Dictionary list) {
        return IntStream.range(0, Internals.of(list).size())
                .filter(Internals.endsOf(list)::isGood)
                .mapToObj(Internals.of(list)::word)
                .toList();
    }
}
