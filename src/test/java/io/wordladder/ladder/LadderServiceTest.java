package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.micrometer.core.instrument.MeterRegistry;
import io.wordladder.Services;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.CountTooLargeException;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.ladder.LadderReplies.AllReply;
import io.wordladder.ladder.LadderReplies.CheckReply;
import io.wordladder.ladder.LadderReplies.ExplainReply;
import io.wordladder.ladder.LadderReplies.GraphReply;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LadderServiceTest {
    private static final Map<String, Object> CLASSIC =
            Map.of("begin", "hit", "target", "cog", "words", List.of("hot", "dot", "dog", "lot", "log", "cog"));

    private final Services services = new Services();
    private final LadderService service = services.bean(LadderService.class);

    @Test
    void answersAreFinishedAndImmutable() {

        LadderReply ladder = services.call(service::ladder, LadderRequest.class, CLASSIC);
        AllReply all = services.call(service::all, AllRequest.class, with(CLASSIC, "offset", 1));
        GraphReply graph = services.call(service::graph, LadderRequest.class, CLASSIC);
        CheckReply check =
                services.call(service::check, CheckRequest.class, with(CLASSIC, "path", List.of("hit", "hot")));
        ExplainReply explained = services.call(service::explain, LadderRequest.class, CLASSIC);

        assertThat(ladder.path()).containsExactly("hit", "hot", "dot", "dog", "cog");
        assertThat(all.ladders()).containsExactly(List.of("hit", "hot", "lot", "log", "cog"));
        assertThat(check.hints()).containsExactly("dot", "lot");
        assertThat(services.call(service::picture, LadderRequest.class, CLASSIC))
                .contains("hit to cog in 4 steps");
        Stream.<List<?>>of(
                        ladder.path(),
                        all.ladders(),
                        all.ladders().get(0),
                        graph.levels(),
                        graph.levels().get(0),
                        graph.edges(),
                        check.hints(),
                        explained.levels(),
                        explained.levels().get(0),
                        explained.runs(),
                        explained.runs().get(0).path())
                .forEach(list -> assertThatExceptionOfType(UnsupportedOperationException.class)
                        .isThrownBy(list::clear));
    }

    @Test
    void workThatIsStoppedAfterTheSearchIsNotRecordedAsFound() {
        List<String> words = Shapes.diamonds(400);
        Map<String, Object> request = Map.of("begin", words.get(0), "target", words.get(1600), "words", words);
        assertThatExceptionOfType(CountTooLargeException.class)
                .isThrownBy(() -> services.call(service::all, AllRequest.class, request));
        assertThat(services.bean(MeterRegistry.class).get("ladder.search").timers())
                .extracting(timer ->
                        timer.getId().getTag("operation") + " " + timer.getId().getTag("outcome"))
                .containsExactly("all stopped");
    }

    /** The pool's idle workspaces are all taken, so each search of the batch could be charged for a new one. */
    @Test
    void aBatchIsChargedForOneWorkspaceAndOneResultAtATime() {
        Subgraph english = new Subgraph(Lists.english(), Rules.CLASSIC, Budget.UNLIMITED);
        List<Workspace> taken = new ArrayList<>();
        IntToLongFunction chargeFor = pairs -> {
            Effort charged = new Effort();
            Stream.generate(english::borrowWorkspace).limit(16).forEach(taken::add);
            Lists.bundled()
                    .find("en")
                    .words()
                    .open(charged)
                    .ladders(Collections.nCopies(pairs, new Ends("skill", "tight")), Rules.CLASSIC, List.of())
                    .forEach(ladders -> assertThat(ladders.path()).isNotEmpty());
            return charged.peakBytes();
        };

        long one = chargeFor.applyAsLong(1);
        assertThat(one).isGreaterThan(1_000_000);
        assertThat(chargeFor.applyAsLong(100)).isBetween(one, one + 100 * 1_000);
        taken.forEach(Workspace::close);
    }

    @Test
    void manyThreadsOnOneDictionaryGetTheAnswersOfOne() throws InterruptedException, ExecutionException {
        Random random = new Random(12);
        List<Map<String, Object>> questions =
                Stream.generate(() -> randomQuestion(random)).limit(300).toList();
        Callable<List<?>> askAll = () -> questions.stream()
                .map(question -> List.of(
                        services.call(service::ladder, LadderRequest.class, question),
                        services.call(service::ladder, LadderRequest.class, with(question, "prefer", "common")),
                        services.call(service::all, AllRequest.class, with(question, "limit", 3))))
                .toList();
        FutureTask<List<?>> alone = new FutureTask<>(askAll);
        alone.run();

        ExecutorService threads = Executors.newFixedThreadPool(16);
        try {
            for (Future<List<?>> answers : threads.invokeAll(Collections.nCopies(16, askAll))) {
                assertThat(answers.get()).isEqualTo(alone.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    private static Map<String, Object> randomQuestion(Random random) {
        List<String> words = Lists.wordsOfLength(Lists.english(), 4);
        List<String> some =
                random.ints(12, 0, words.size()).mapToObj(words::get).toList();
        Set<String> moves = random.nextBoolean() ? Set.of("change") : Move.BY_LABEL.keySet();
        String begin = random.nextInt(5) == 0 ? "q" + some.get(0).substring(1) : some.get(0);
        return Map.of(
                "begin",
                begin,
                "target",
                some.get(1),
                "moves",
                moves,
                "avoid",
                some,
                "maxRarity",
                2 + random.nextInt(4));
    }

    private static Map<String, Object> with(Map<String, Object> fields, String name, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(name, value);
        return more;
    }
}
