package io.wordladder.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every JSON block in the manual is the service's real reply to the curl command before it. */
class DocsTest {

    private static final Pattern EXAMPLE = Pattern.compile(
            "```sh\\ncurl '?localhost:8080([^\\s']+)[^`]*?(?:(?:-d|--json) '([^']*)')?\\n```\\s*```json\\n([^`]*)```");

    private static final Pattern ADDING_A_WORD =
            Pattern.compile("(?s)echo (\\w+) >> words/(\\S+)\\nLADDER_DICTIONARY_DIR=words "
                    + "LADDER_DICTIONARIES_EN_US_ADD=\\2 .*?```json.*?```");
    private static final Path GAME = Path.of("docs/daily-game.md");

    private final RunningService service = RunningService.shared();

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/api.md", "docs/puzzles.md", "docs/lessons.md", "docs/daily-game.md"})
    void examplesAreRealReplies(String page) throws IOException {
        assertReal(Files.readString(Path.of(page)).replaceAll(ADDING_A_WORD.pattern(), ""), service);
    }

    @Test
    void aWordCanBeAddedAsTheManualSays(@TempDir Path folder) throws IOException {
        MatchResult recipe = ADDING_A_WORD
                .matcher(Files.readString(GAME))
                .results()
                .findFirst()
                .orElseThrow();
        Files.createDirectory(folder.resolve("edits"));
        Files.writeString(folder.resolve(recipe.group(2)), recipe.group(1));

        service.get("/dictionaries/en-us/words/" + recipe.group(1)).isRefused(404, "NOT_FOUND");
        try (RunningService edited = new RunningService(
                "ladder.dictionary-dir=" + folder, "ladder.dictionaries.en.us.add=" + recipe.group(2))) {
            assertReal(recipe.group(), edited);
        }
    }

    /** These are the examples whose replies are too long to show. */
    @Test
    void theYearTheWorksheetsAndThePictureCanBeHad() throws IOException {
        Pattern example = Pattern.compile("localhost:8080(/[^\\s'>]+)(?:>|' \\||.* -o .*--json '([^']*)')");
        List<Reply> replies = example.matcher(Files.readString(GAME) + Files.readString(Path.of("docs/teachers.md")))
                .results()
                .map(found -> asCurlWould(found.group(), found.group(1), found.group(2), service))
                .toList();

        assertThat(replies)
                .hasSize(7)
                .allSatisfy(reply -> assertThat(reply.text()).doesNotContain("\"exhausted\":true", "No ladder"));
    }

    @Test
    void theWeekOfRelatedEndsLastsAYear() {
        String year = "/puzzles?dictionary=en-us&related=true&steps=3,4,4,5,5,5,6&seed=season-1&limit=365";

        assertThat(service.get(year).json().get("puzzles")).hasSize(365);
    }

    /** With --json, curl also asks for nothing but JSON. */
    private static Reply asCurlWould(String command, String path, String body, RunningService service) {
        String accept = command.contains("--json") ? "application/json" : "*/*";
        return body == null
                ? service.get(path, "Accept", accept)
                : service.send("POST", path, BodyPublishers.ofString(body), "Accept", accept);
    }

    private static void assertReal(String text, RunningService service) {
        List<MatchResult> examples = EXAMPLE.matcher(text).results().toList();
        assertThat(examples).isNotEmpty().hasSize(text.split("```json", -1).length - 1);
        for (MatchResult example : examples) {
            Reply reply = asCurlWould(example.group(), example.group(1), example.group(2), service);
            assertThat(Reply.parse(reply.response().body()))
                    .as(example.group())
                    .isEqualTo(Reply.parse(example.group(3)));
        }
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(Stream.of(Path.of("./README.md"), Path.of("./CHANGELOG.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                for (MatchResult link : Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)")
                        .matcher(Files.readString(page))
                        .results()
                        .toList()) {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    assertThat(target).as("%s in %s", link.group(), page).exists();
                    if (!link.group(2).isEmpty()) {
                        assertThat(Files.readAllLines(target))
                                .as("%s in %s", link.group(), page)
                                .filteredOn(line -> line.startsWith("#"))
                                .map(heading -> heading.replaceAll("[^\\w -]", "")
                                        .strip()
                                        .replace(' ', '-')
                                        .toLowerCase(Locale.ROOT))
                                .contains(link.group(2));
                    }
                }
            }
        }
    }

    @Test
    void thePictureIsOneThatTheServiceDraws() {
        assertThat(Path.of("docs/cold-to-warm.svg"))
                .hasContent(
                        service.get("/ladder/graph.svg?begin=cold&target=warm").text());
    }
}
