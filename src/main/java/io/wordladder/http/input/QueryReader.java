package io.wordladder.http.input;

import io.wordladder.guard.FieldProblems;
import io.wordladder.http.HttpSettings;
import io.wordladder.http.admission.RequestBudget;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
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
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns each parameter of a query string into JSON tokens for the {@link RequestBinder}, so that a query is checked just
 * as a body is. Spring's own binding would ignore an unknown parameter and join a repeated one. It would also fill a
 * missing one from a header of the same name, which a cache would not know to vary by.
 */
@Component
public final class QueryReader implements HandlerMethodArgumentResolver, HandlerInterceptor, WebMvcConfigurer {
    private final HttpSettings settings;

    QueryReader(HttpSettings settings) {
        this.settings = settings;
    }

    /** The parameters that a request record takes in a query string. */
    public static List<String> parameterNames(Class<?> type) {
        return RequestType.of(type).fields().stream()
                .filter(field -> !field.bodyOnly())
                .map(RequestType.Field::name)
                .toList();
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
                && settings.isOwnController(method)
                && Arrays.stream(method.getMethodParameters()).noneMatch(this::supportsParameter)) {
            FieldProblems problems = new FieldProblems();
            request.getParameterMap().keySet().forEach(name -> reportUnknown(name, "this route takes none", problems));
            problems.refuseIfAny();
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
        Object query = read(
                argument.getParameterType(),
                Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
        WebDataBinder binder = Objects.requireNonNull(binders).createBinder(request, query, "query");
        binder.validate();
        Objects.requireNonNull(model).addAttribute(BindingResult.MODEL_KEY_PREFIX + "query", binder.getBindingResult());
        return query;
    }

    private Object read(Class<?> queryClass, HttpServletRequest request) {
        RequestType type = RequestType.of(queryClass);
        FieldProblems problems = RequestProblems.start(request);
        @Nullable Object[] values = new Object[type.fields().size()];
        request.getParameterMap().forEach((name, given) -> {
            RequestType.Field field = type.field(name);
            if (field == null) {
                reportUnknown(name, "the known ones are " + String.join(", ", parameterNames(queryClass)), problems);
            } else if (field.bodyOnly()) {
                problems.add(name, "is not a query parameter", "POST the request as a JSON body");
            } else if (!field.isList() && given.length > 1) {
                problems.add(name, "is repeated", "give it once");
            } else {
                JsonParser tokens = tokensOf(field, given);
                values[field.index()] =
                        new RequestBinder(tokens, true, problems, RequestBudget.of(request), settings).readField(field);
            }
        });
        return type.create(values);
    }

    /** A list's values may be repeated, joined with commas, or both. A blank number or flag is an absent one. */
    private static JsonParser tokensOf(RequestType.Field field, String[] given) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        if (field.isList()) {
            Arrays.stream(given)
                    .flatMap(value -> Arrays.stream(value.split(",", -1)))
                    .filter(entry -> !entry.isBlank())
                    .forEach(object.putArray(field.name())::add);
        } else {
            object.put(field.name(), field.valueType() != String.class && given[0].isBlank() ? null : given[0]);
        }
        JsonParser tokens = object.traverse(ObjectReadContext.empty());
        tokens.nextToken();
        tokens.nextValue();
        return tokens;
    }

    private static void reportUnknown(String name, String remedy, FieldProblems problems) {
        problems.add(RequestProblems.shown(name), "is not a known query parameter", remedy);
    }
}
