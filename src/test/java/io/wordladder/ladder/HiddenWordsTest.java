package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.Services;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.ladder.LadderReplies.CheckReply;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.oracle.Case;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.springframework.util.FileSystemUtils;

/** Small lists with a hide file. For the oracle, a hidden word is an avoided one. */
class HiddenWordsTest {
    @Property(seed = "31", tries = 250)
    void aHiddenWordIsAvoidedInALadderAndVetoedInACheck(
            @ForAll(supplier = Case.Graded.class) Case question, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> hidden = random.ints(
                        1 + random.nextInt(15), 0, question.words().size())
                .mapToObj(question.words()::get)
                .toList();
        Map<String, Integer> rarities = new HashMap<>(question.rarities());
        hidden.forEach(word -> rarities.put(word, 5));
        Function<Stream<String>, Oracle> avoiding = words -> Oracle.of(
                question.begin(),
                question.target(),
                rarities,
                new Rules(
                        question.moves(),
                        Stream.concat(question.avoid().stream(), words).toList(),
                        5,
                        false));
        Oracle player = avoiding.apply(Stream.of());
        Oracle offered = avoiding.apply(hidden.stream());
        Services services = new Services(load(question, hidden), Map.of());

        Map<String, Object> fields = new HashMap<>(Map.of(
                "begin",
                question.begin(),
                "target",
                question.target(),
                "dictionary",
                "list",
                "avoid",
                question.avoid(),
                "moves",
                question.moves().size() == 1 ? List.of("change") : Move.BY_LABEL.keySet()));
        Supplier<LadderReply> ladder = () -> services.ladder(fields);

        assertThat(ladder.get().rareWords())
                .isEqualTo(offered.best().stream()
                        .limit(ladder.get().steps())
                        .skip(1)
                        .filter(word -> offered.rarity(word) >= 4)
                        .toList());
        boolean beaten = player.best().size() != offered.best().size();
        assertThat(ladder.get().path()).isEqualTo(offered.best());
        assertThat(ladder.get().shortestSteps())
                .isEqualTo(beaten ? player.best().size() - 1 : null);
        assertThat(String.valueOf(ladder.get().detail()).contains("showHidden"))
                .isEqualTo(beaten && offered.best().isEmpty());
        assertThat(services.all(fields).ladders()).isEqualTo(offered.ladders(question.begin()));

        List<String> path = new ArrayList<>(List.of(question.begin()));
        player.best().stream().skip(1).limit(random.nextInt(3)).forEach(path::add);
        String last = path.get(path.size() - 1);
        List<String> hinted = avoiding.apply(hidden.stream().filter(word -> !word.equals(last)))
                .commonest(last);
        Map<String, Object> attempt = new HashMap<>(fields);
        attempt.put("path", path);
        CheckReply check = services.check(attempt);
        assertThat(check.valid()).isTrue();
        assertThat(check.shortestSteps())
                .isEqualTo(player.best().isEmpty() ? null : player.best().size() - 1);
        assertThat(check.hint()).isEqualTo(hinted.size() > 1 ? hinted.get(1) : null);
        assertThat(check.hints()).allMatch(word -> offered.objection(word) == null);

        fields.put("prefer", "common");
        assertThat(ladder.get().path()).isEqualTo(offered.commonest(question.begin()));
        fields.put("showHidden", true);
        assertThat(ladder.get().path()).isEqualTo(player.commonest(question.begin()));
        Statistics.collect(beaten);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 7));
    }

    /** The hide file lies beside the list, and must not become a list itself. */
    private static Dictionaries load(Case question, List<String> hidden) throws IOException {
        Path folder = Files.createTempDirectory("hidden");
        try {
            Files.write(
                    folder.resolve("list.csv"),
                    Stream.concat(
                                    Stream.of("word,rarity"),
                                    question.words().stream()
                                            .map(word -> word + ","
                                                    + question.rarities().get(word)))
                            .toList());
            Files.write(folder.resolve("rude.txt"), hidden);
            Dictionaries lists = Lists.load(folder, Map.of("list.hide", "rude.txt"));
            assertThat(lists.all()).extracting(Dictionary::name).containsExactly("en", "en-us", "list");
            return lists;
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
