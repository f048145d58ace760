package io.wordladder;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.ladder.LadderQuestions;
import io.wordladder.ladder.LadderReplies.AllReply;
import io.wordladder.ladder.LadderReplies.CheckReply;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.ladder.LadderRequests.AllRequest;
import io.wordladder.ladder.LadderRequests.CheckRequest;
import io.wordladder.ladder.LadderRequests.LadderRequest;
import io.wordladder.ladder.LadderService;
import io.wordladder.lesson.LessonQuestions;
import io.wordladder.lesson.LessonReply;
import io.wordladder.lesson.LessonRequest;
import io.wordladder.lesson.LessonService;
import io.wordladder.oracle.Lists;
import io.wordladder.puzzle.PuzzleQuestions;
import io.wordladder.puzzle.PuzzleService;
import io.wordladder.puzzle.SeriesReply;
import io.wordladder.puzzle.SeriesRequest;
import io.wordladder.puzzle.WorksheetRequest;
import io.wordladder.settings.Settings;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.Capacity;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.input.RequestMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Function;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import tools.jackson.databind.json.JsonMapper;

/** The services with no HTTP and default settings. A request is bound and checked just as one from the web is. */
public final class Services {
    private interface ToQuestion<R, Q> {
        Q of(R request, FieldProblems problems, RequestBudget budget);
    }

    private static final jakarta.validation.Validator ANNOTATIONS =
            jakarta.validation.Validation.buildDefaultValidatorFactory().getValidator();

    private final AnnotationConfigApplicationContext beans = new AnnotationConfigApplicationContext();

    public Services() {
        this(Lists.bundled(), Map.of());
    }

    public Services(Dictionaries dictionaries, Map<String, String> settings) {
        Settings bound = settings(settings);
        beans.registerBean(Settings.class, () -> bound);
        beans.registerBean(Capacity.class, () -> new Capacity(bound.limits(), 2, 4L << 30, 100));
        beans.registerBean(MeterRegistry.class, SimpleMeterRegistry::new);
        beans.registerBean(Dictionaries.class, () -> dictionaries);
        beans.register(
                RequestMapper.class,
                SearchMetrics.class,
                AnswerCache.class,
                LadderQuestions.class,
                LadderService.class,
                PuzzleQuestions.class,
                PuzzleService.class,
                LessonQuestions.class,
                LessonService.class);
        beans.refresh();
    }

    public static Settings settings(Map<String, String> given) {
        return new Binder(new MapConfigurationPropertySource(given)).bindOrCreate("ladder", Settings.class);
    }

    public LadderReply ladder(Object body) {
        return call(body, LadderRequest.class, bean(LadderQuestions.class)::ladder, bean(LadderService.class)::ladder);
    }

    public AllReply all(Object body) {
        return call(body, AllRequest.class, bean(LadderQuestions.class)::page, bean(LadderService.class)::all);
    }

    public CheckReply check(Object body) {
        return call(body, CheckRequest.class, bean(LadderQuestions.class)::check, bean(LadderService.class)::check);
    }

    public SeriesReply series(Object body) {
        return call(body, SeriesRequest.class, bean(PuzzleQuestions.class)::series, bean(PuzzleService.class)::series);
    }

    public String worksheet(Object body) {
        return call(
                body,
                WorksheetRequest.class,
                bean(PuzzleQuestions.class)::worksheet,
                bean(PuzzleService.class)::worksheet);
    }

    public LessonReply lesson(Object body) {
        return call(body, LessonRequest.class, bean(LessonQuestions.class)::lesson, bean(LessonService.class)::lesson);
    }

    private <T> T bean(Class<T> type) {
        return beans.getBean(type);
    }

    /** The body is its bytes, or a map of its fields. */
    private <R, Q, T> T call(Object body, Class<R> type, ToQuestion<R, Q> question, Function<Q, T> service) {
        byte[] bytes =
                body instanceof byte[] given ? given : JsonMapper.shared().writeValueAsBytes(body);
        FieldProblems problems = new FieldProblems();
        try (RequestBudget budget = new RequestBudget(bean(Capacity.class), () -> false)) {
            R request = bean(RequestMapper.class).readBody(new ByteArrayInputStream(bytes), type, problems, budget);
            ANNOTATIONS
                    .validate(request)
                    .forEach(broken -> problems.add(broken.getPropertyPath().toString(), broken.getMessage(), ""));
            return service.apply(question.of(request, problems, budget));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
