package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.wordladder.Services;
import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.Workspace;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.CountTooLargeException;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.ladder.LadderQuestions.CheckQuestion;
import io.wordladder.ladder.LadderQuestions.PageQuestion;
import io.wordladder.ladder.LadderQuestions.Prefer;
import io.wordladder.ladder.LadderQuestions.Question;
import io.wordladder.ladder.LadderReplies.AllReply;
import io.wordladder.ladder.LadderReplies.CheckReply;
import io.wordladder.ladder.LadderReplies.ExplainReply;
import io.wordladder.ladder.LadderReplies.GraphReply;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Shapes;
import io.wordladder.settings.Settings;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.Capacity;
import io.wordladder.web.admission.RequestBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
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

/** The service and its questions are made with {@code new}. They need no request, no thread and no Spring context. */
class LadderServiceTest {
    private final Settings settings = Services.settings(Map.of());
    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final LadderService service = new LadderService(new SearchMetrics(metrics), new AnswerCache(), settings);

    /** Each has a capacity of its own, so it never waits, and need not be closed. */
    private RequestBudget budget() {
        return new RequestBudget(new Capacity(settings.limits(), 1, 1L << 30, 1), () -> false);
    }

    private Question question(String begin, String target, List<String> words) {
        RequestBudget budget = budget();
        ChosenList list = new ChosenList(Lexicon.of(WordList.of(words, Language.NONE), budget), null);
        return new Question(list, new Ends(begin, target), Rules.CLASSIC, Prefer.SHORT, budget);
    }

    private Question inEnglish(Ends ends, Rules rules, Prefer prefer) {
        RequestBudget budget = budget();
        Dictionary english = Lists.bundled().require("en");
        return new Question(new ChosenList(english.words().open(budget), english), ends, rules, prefer, budget);
    }

    @Test
    void answersAreFinishedAndImmutable() {
        Question classic = question("hit", "cog", List.of("hot", "dot", "dog", "lot", "log", "cog"));

        LadderReply ladder = service.ladder(classic);
        AllReply all = service.all(new PageQuestion(classic, 1, 100));
        GraphReply graph = service.graph(classic);
        CheckReply check = service.check(new CheckQuestion(classic, List.of("hit", "hot"), List.of()));
        ExplainReply explained = service.explain(classic);

        assertThat(ladder.path()).containsExactly("hit", "hot", "dot", "dog", "cog");
        assertThat(all.ladders()).containsExactly(List.of("hit", "hot", "lot", "log", "cog"));
        assertThat(check.hints()).containsExactly("dot", "lot");
        assertThat(service.picture(classic)).contains("hit to cog in 4 steps");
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
        PageQuestion all = new PageQuestion(question(words.get(0), words.get(1600), words), 0, 100);
        assertThatExceptionOfType(CountTooLargeException.class).isThrownBy(() -> service.all(all));
        assertThat(metrics.get("ladder.search").timers())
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
        List<Map.Entry<Ends, Rules>> questions =
                Stream.generate(() -> randomQuestion(random)).limit(300).toList();
        Callable<List<?>> askAll = () -> questions.stream()
                .map(asked -> List.of(
                        service.ladder(inEnglish(asked.getKey(), asked.getValue(), Prefer.SHORT)),
                        service.ladder(inEnglish(asked.getKey(), asked.getValue(), Prefer.COMMON)),
                        service.all(new PageQuestion(inEnglish(asked.getKey(), asked.getValue(), Prefer.SHORT), 0, 3))))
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

    private static Map.Entry<Ends, Rules> randomQuestion(Random random) {
        List<String> words = Lists.wordsOfLength(Lists.english(), 4);
        List<String> some =
                random.ints(12, 0, words.size()).mapToObj(words::get).toList();
        Set<Move> moves = random.nextBoolean() ? Set.of(Move.CHANGE) : EnumSet.allOf(Move.class);
        String begin = random.nextInt(5) == 0 ? "q" + some.get(0).substring(1) : some.get(0);
        return Map.entry(new Ends(begin, some.get(1)), new Rules(moves, some, 2 + random.nextInt(4), false));
    }
}
