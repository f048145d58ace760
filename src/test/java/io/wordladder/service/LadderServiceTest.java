package io.wordladder.service;

import static io.wordladder.service.Services.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.micrometer.core.instrument.MeterRegistry;
import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Refusal;
import io.wordladder.index.Subgraph;
import io.wordladder.index.Workspace;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Shapes;
import io.wordladder.service.LadderReplies.AllReply;
import io.wordladder.service.LadderReplies.CheckReply;
import io.wordladder.service.LadderReplies.ExplainReply;
import io.wordladder.service.LadderReplies.GraphReply;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.service.request.AllRequest;
import io.wordladder.service.request.BatchRequest;
import io.wordladder.service.request.CheckRequest;
import io.wordladder.service.request.LadderRequest;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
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
import org.springframework.context.ApplicationContext;

class LadderServiceTest {
    private static final Map<String, Object> CLASSIC =
            Map.of("begin", "hit", "target", "cog", "words", List.of("hot", "dot", "dog", "lot", "log", "cog"));

    private final ApplicationContext beans = Services.create();
    private final LadderService service = beans.getBean(LadderService.class);

    @Test
    void answersAreFinishedAndImmutable() {
        LadderRequest question = request(LadderRequest.class, CLASSIC);
        LadderReply ladder = service.ladder(question, new FieldProblems(), Budget.UNLIMITED);
        AllReply all = service.all(
                request(AllRequest.class, with(CLASSIC, "offset", 1)), new FieldProblems(), Budget.UNLIMITED);
        GraphReply graph = service.graph(question, new FieldProblems(), Budget.UNLIMITED);
        CheckReply check = service.check(
                request(CheckRequest.class, with(CLASSIC, "path", List.of("hit", "hot"))),
                new FieldProblems(),
                Budget.UNLIMITED);
        ExplainReply explained = service.explain(question, new FieldProblems(), Budget.UNLIMITED);

        assertThat(ladder.path()).containsExactly("hit", "hot", "dot", "dog", "cog");
        assertThat(all.ladders()).containsExactly(List.of("hit", "hot", "lot", "log", "cog"));
        assertThat(check.hints()).containsExactly("dot", "lot");
        assertThat(service.picture(question, new FieldProblems(), Budget.UNLIMITED))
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
        AllRequest request =
                request(AllRequest.class, Map.of("begin", words.get(0), "target", words.get(1600), "words", words));

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> service.all(request, new FieldProblems(), Budget.UNLIMITED))
                .withMessageContaining("count-digits");
        assertThat(beans.getBean(MeterRegistry.class).get("ladder.search").timers())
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
            BatchRequest batch = request(
                    BatchRequest.class,
                    Map.of("pairs", Collections.nCopies(pairs, Map.of("begin", "skill", "target", "tight"))));
            service.batch(batch, new FieldProblems(), charged);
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
                        service.ladder(request(LadderRequest.class, question), new FieldProblems(), Budget.UNLIMITED),
                        service.ladder(
                                request(LadderRequest.class, with(question, "prefer", "common")),
                                new FieldProblems(),
                                Budget.UNLIMITED),
                        service.all(
                                request(AllRequest.class, with(question, "limit", 3)),
                                new FieldProblems(),
                                Budget.UNLIMITED)))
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
        List<String> words = Lists.english().wordsOfLength(4);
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
