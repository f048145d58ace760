package io.wordladder.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.Refusal;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Shapes;
import io.wordladder.service.LadderReplies.AllReply;
import io.wordladder.service.LadderReplies.CheckReply;
import io.wordladder.service.LadderReplies.ExplainReply;
import io.wordladder.service.LadderReplies.GraphReply;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.service.Question.Preference;
import io.wordladder.words.Ends;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;

/** The service alone, with no HTTP and no Spring context. */
class LadderServiceTest {
    private static final Dictionary ENGLISH = new Dictionaries(null, Map.of(), 64).find("en");
    private static final Question CLASSIC = new Question(
            new Ends("hit", "cog"),
            WordList.of(List.of("hot", "dot", "dog", "lot", "log", "cog"), Language.NONE),
            Rules.CLASSIC);

    private final MeterRegistry registry = new SimpleMeterRegistry();
    private final LadderService service =
            new LadderService(new SearchMetrics(registry), new Binder().bindOrCreate("ladder", Settings.class));

    @Test
    void answersAreFinishedAndImmutable() {
        LadderReply ladder = service.ladder(new Question.Single(CLASSIC, Preference.SHORT), Budget.UNLIMITED);
        AllReply all = service.all(new Question.Page(CLASSIC, 1, 5), Budget.UNLIMITED);
        GraphReply graph = service.graph(CLASSIC, Budget.UNLIMITED);
        CheckReply check = service.check(new Question.Attempt(CLASSIC, List.of("hit", "hot")), Budget.UNLIMITED);
        ExplainReply explained = service.explain(CLASSIC, Budget.UNLIMITED);

        assertThat(ladder.path()).containsExactly("hit", "hot", "dot", "dog", "cog");
        assertThat(all.ladders()).containsExactly(List.of("hit", "hot", "lot", "log", "cog"));
        assertThat(check.hints()).containsExactly("dot", "lot");
        assertThat(service.picture(CLASSIC, Budget.UNLIMITED)).contains("hit to cog in 4 steps");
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
        Question question =
                new Question(new Ends(words.get(0), words.get(1600)), WordList.of(words, Language.NONE), Rules.CLASSIC);

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> service.all(new Question.Page(question, 0, 1), Budget.UNLIMITED))
                .withMessageContaining("count-digits");

        assertThat(registry.get("ladder.search").timers())
                .extracting(timer ->
                        timer.getId().getTag("operation") + " " + timer.getId().getTag("outcome"))
                .containsExactly("all stopped");
    }

    @Test
    void eachRequestIsChargedForItsResultButABatchOnlyOnce() {
        Ends ends = new Ends("skill", "tight");
        Question question = new Question(ends, WordList.of(ENGLISH), Rules.CLASSIC);
        long replyBytes = 32L
                * service.ladder(new Question.Single(question, Preference.SHORT), Budget.UNLIMITED)
                        .path()
                        .size();
        long rungs = service.graph(question, Budget.UNLIMITED).levels().stream()
                .mapToLong(List::size)
                .sum();

        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(() -> service.ladder(
                        new Question.Single(question, Preference.SHORT), new Effort(Long.MAX_VALUE, 30 * rungs)))
                .withMessage("too much memory");
        Question.Batch batch =
                new Question.Batch(Collections.nCopies(100, ends), question.list(), Rules.CLASSIC, Preference.SHORT);
        assertThat(service.batch(batch, new Effort(Long.MAX_VALUE, 100 * (replyBytes + 10 * rungs)))
                        .results())
                .hasSize(100);
    }

    @Test
    void manyThreadsOnOneDictionaryGetTheAnswersOfOne() throws InterruptedException, ExecutionException {
        Random random = new Random(12);
        List<Question> questions =
                Stream.generate(() -> randomQuestion(random)).limit(300).toList();
        Callable<List<?>> askAll = () -> questions.stream()
                .map(question -> List.of(
                        service.ladder(new Question.Single(question, Preference.SHORT), Budget.UNLIMITED),
                        service.ladder(new Question.Single(question, Preference.COMMON), Budget.UNLIMITED),
                        service.all(new Question.Page(question, 0, 3), Budget.UNLIMITED)))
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

    private static Question randomQuestion(Random random) {
        List<String> words = ENGLISH.graph().wordsOfLength(4);
        List<String> some =
                random.ints(12, 0, words.size()).mapToObj(words::get).toList();
        Set<Move> moves = random.nextBoolean() ? Set.of(Move.CHANGE) : EnumSet.allOf(Move.class);
        String begin = random.nextInt(5) == 0 ? "q" + some.get(0).substring(1) : some.get(0);
        return new Question(
                new Ends(begin, some.get(1)), WordList.of(ENGLISH), new Rules(moves, some, 2 + random.nextInt(4)));
    }
}
