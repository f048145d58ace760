package io.wordladder.http;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.core.convert.ConversionFailedException;
import org.springframework.core.convert.TypeDescriptor;
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.validation.BindingResult;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Holds a query to the same standard as a body. Spring's own binding would ignore an unknown parameter, join a repeated
 * one, and fill a missing one from a header of its name, which a cache would not know to vary by.
 */
@Component
public final class QueryReader implements HandlerMethodArgumentResolver, HandlerInterceptor, WebMvcConfigurer {
    private final Map<Class<?>, Map<String, Field>> fieldsOfType = new ConcurrentHashMap<>();
    private final HttpSettings settings;

    QueryReader(HttpSettings settings) {
        this.settings = settings;
    }

    /** The parameters of a query class, by name, in the order that {@link JsonPropertyOrder} gives them. */
    public static Map<String, Field> parameters(Class<?> type) {
        JsonPropertyOrder annotation = AnnotationUtils.findAnnotation(type, JsonPropertyOrder.class);
        List<String> first = annotation == null ? List.of() : List.of(annotation.value());
        Map<String, Field> fields = new LinkedHashMap<>();
        Arrays.stream(type.getFields())
                .filter(field -> !field.isAnnotationPresent(Query.BodyOnly.class))
                .sorted(Comparator.comparingInt(
                        field -> first.contains(field.getName()) ? first.indexOf(field.getName()) : first.size()))
                .forEach(field -> fields.put(field.getName(), field));
        return fields;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    /** Refuses a query on those of the application's routes that take none. */
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null
                && handler instanceof HandlerMethod method
                && method.getBeanType().getPackageName().equals(settings.controllerPackage())
                && Arrays.stream(method.getMethodParameters()).noneMatch(this::supportsParameter)) {
            request.getParameterMap().keySet().forEach(name -> reportUnknown(name, "this route takes none"));
            FieldProblems.ofThisRequest().refuseIfAny();
        }
        return true;
    }

    @Override
    public boolean supportsParameter(MethodParameter argument) {
        return argument.hasParameterAnnotation(Query.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter argument,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders)
            throws Exception {
        Object query = BeanUtils.instantiateClass(argument.getParameterType());
        Map<String, Field> fields = fieldsOfType.computeIfAbsent(query.getClass(), QueryReader::parameters);
        request.getParameterMap().forEach((name, values) -> {
            Field field = fields.get(name);
            if (field == null && ReflectionUtils.findField(query.getClass(), name) != null) {
                FieldProblems.ofThisRequest().add(name, "is not a query parameter", "POST the request as a JSON body");
            } else if (field == null) {
                reportUnknown(name, "the known ones are " + String.join(", ", fields.keySet()));
            } else {
                ReflectionUtils.setField(field, query, read(field, values));
            }
        });
        WebDataBinder binder = Objects.requireNonNull(binders).createBinder(request, query, "query");
        binder.validate();
        Objects.requireNonNull(model).addAttribute(BindingResult.MODEL_KEY_PREFIX + "query", binder.getBindingResult());
        return query;
    }

    private static void reportUnknown(String name, String remedy) {
        FieldProblems.ofThisRequest().add(FieldProblems.shown(name), "is not a known query parameter", remedy);
    }

    /** Returns null for a value that is faulty. A list's values may be repeated, joined with commas, or both. */
    private @Nullable Object read(Field field, String[] values) {
        Object given = field.getType() == String.class ? values[0] : number(values[0]);
        if (field.getType() == List.class) {
            List<String> entries = Arrays.stream(values)
                    .flatMap(value -> Arrays.stream(value.split(",", -1)))
                    .filter(entry -> !entry.isBlank())
                    .toList();
            MaxEntries limit = field.getAnnotation(MaxEntries.class);
            if (limit != null && entries.size() > ListReader.mostEntries(limit, settings)) {
                ListReader.reportTooMany(field.getName(), limit, ListReader.mostEntries(limit, settings));
                return null;
            }
            boolean ofText = ResolvableType.forField(field).resolveGeneric() == String.class;
            given = ofText ? entries : entries.stream().map(QueryReader::number).toList();
        } else if (values.length > 1) {
            FieldProblems.ofThisRequest().add(field.getName(), "is repeated", "give it once");
            return null;
        }
        try {
            return DefaultConversionService.getSharedInstance().convert(given, new TypeDescriptor(field));
        } catch (ConversionFailedException notANumber) {
            FieldProblems.ofThisRequest().add(field.getName(), ScalarReader.WHOLE_NUMBER, "");
            return null;
        }
    }

    /** Writes 3.0 as 3. Any other text is left for the conversion to take or refuse. */
    private static String number(String text) {
        return Objects.toString(ScalarReader.parseWhole(text), text.strip());
    }
}
