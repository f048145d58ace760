package io.wordladder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class WrapperTest {
    @Test
    void aMirrorIsAskedForMavenWhereARepositoryHasIt(@TempDir Path folder) throws Exception {
        // These stand in for a missing Maven, and for a download that only says what it was asked for.
        for (String program : List.of("mvn", "wget")) {
            Path script = Files.writeString(folder.resolve(program), "#!/bin/sh\necho \"$@\"; exit 1\n");
            assertThat(script.toFile().setExecutable(true)).isTrue();
        }
        ProcessBuilder wrapper = new ProcessBuilder("sh", "./mvnw", "-v").redirectErrorStream(true);
        wrapper.environment().remove("MVNW_USERNAME");
        wrapper.environment()
                .putAll(Map.of(
                        "PATH",
                        folder + ":" + System.getenv("PATH"),
                        "MAVEN_USER_HOME",
                        folder.toString(),
                        "MVNW_REPOURL",
                        "https://mirror.example/maven/"));

        assertThat(new String(wrapper.start().getInputStream().readAllBytes(), UTF_8))
                .containsPattern("https://mirror.example/maven/org/apache/maven/apache-maven/([\\d.]+)/"
                        + "apache-maven-\\1-bin.zip");
    }
}
