package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.assertj.core.api.Assertions.tuple;

import io.wordladder.dictionary.file.WordFileException;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

class DictionariesTest {

    @TempDir
    Path folder;

    @Test
    void loadsWordFilesByNameAndLetsOneReplaceEnglish() throws IOException {
        Files.writeString(folder.resolve("EN.txt"), "warm\ncold");
        Files.writeString(folder.resolve("en-US.tsv"), "warm");
        Files.writeString(folder.resolve("Pets.CSV"), "word,rarity\ndog,2\ncat,1");
        Files.writeString(folder.resolve("._Pets.csv"), "\0\0");
        Files.writeString(folder.resolve("notes.md"), "not a list");

        Dictionaries dictionaries = new Dictionaries(folder, 64);

        assertThat(dictionaries.all())
                .extracting(Listing::name, Listing::wordCount)
                .containsExactly(tuple("en", 2), tuple("en-us", 1), tuple("pets", 2));
        // printf 'cat,1\ndog,2\n' | sha256sum
        assertThat(dictionaries.find("pets").listing().sha256())
                .isEqualTo("a31367b9f1cb547b07332e6f276044d3729eecb10b1085b74444f56f934db113");
    }

    @Test
    void refusesTwoFilesOfOneName() throws IOException {
        Files.writeString(folder.resolve("Pets.txt"), "cat");
        Files.writeString(folder.resolve("pets.csv"), "dog");

        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> new Dictionaries(folder, 64))
                .withMessageContainingAll("Pets.txt", "pets.csv");
    }

    @Test
    void refusesAMissingFolder() {
        assertThatExceptionOfType(WordFileException.class)
                .isThrownBy(() -> new Dictionaries(folder.resolve("typo"), 64))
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
}
