package io.wordladder;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.DictionaryService;
import io.wordladder.dictionary.RequestValidator;
import io.wordladder.dictionary.WordRequest;
import io.wordladder.ladder.LadderService;
import io.wordladder.lesson.LessonService;
import io.wordladder.oracle.Lists;
import io.wordladder.puzzle.PuzzleService;
import io.wordladder.settings.Settings;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.Capacity;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.input.RequestMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Function;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import tools.jackson.databind.json.JsonMapper;

/** The services with no HTTP and default settings. A request is bound and validated just as one from the web is. */
public final class Services {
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
        beans.registerBean(RequestValidator.class, () -> new RequestValidator(ANNOTATIONS, dictionaries, bound));
        beans.register(
                RequestMapper.class,
                SearchMetrics.class,
                AnswerCache.class,
                LadderService.class,
                PuzzleService.class,
                LessonService.class,
                DictionaryService.class);
        beans.refresh();
    }

    public static Settings settings(Map<String, String> given) {
        return new Binder(new MapConfigurationPropertySource(given)).bindOrCreate("ladder", Settings.class);
    }

    public <T> T bean(Class<T> type) {
        return beans.getBean(type);
    }

    public <R extends WordRequest, T> T call(Function<R, T> service, Class<R> type, Map<String, ?> fields) {
        return call(service, type, JsonMapper.shared().writeValueAsBytes(fields));
    }

    public <R extends WordRequest, T> T call(Function<R, T> service, Class<R> type, byte[] body) {
        RequestBudget budget = new RequestBudget(bean(Capacity.class), () -> false);
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(new MockHttpServletRequest()));
        try (budget) {
            R request = bean(RequestMapper.class).read(new ByteArrayInputStream(body), type);
            bean(RequestValidator.class).validate(request);
            return service.apply(request);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            RequestContextHolder.resetRequestAttributes();
        }
    }
}
