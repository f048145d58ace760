package io.wordladder.web.input;

import io.wordladder.text.Quote;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.Routes;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Hands a query string to the {@link RequestMapper}, so that it is checked just as a body is. Spring's own binding
 * would ignore an unknown parameter and join a repeated one. It would also fill a missing one from a header of the same
 * name, which a cache would not know to vary by.
 */
@Component
final class QueryResolver implements HandlerMethodArgumentResolver, HandlerInterceptor, WebMvcConfigurer {

    private static final String UNKNOWN = "is not a known query parameter";

    private final Map<Class<?>, Map<String, Field>> fieldsByType = new ConcurrentHashMap<>();
    private final RequestMapper requests;

    QueryResolver(RequestMapper requests) {
        this.requests = requests;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    /** Refuses a query on those of the service's own routes that take none. */
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        HandlerMethod route = request.getQueryString() == null ? null : Routes.own(request);
        if (route != null && Arrays.stream(route.getMethodParameters()).noneMatch(this::supportsParameter)) {
            FieldProblems problems = new FieldProblems();
            request.getParameterMap()
                    .forEach((name, given) -> problems.add(Quote.ifOdd(name), UNKNOWN, "this route takes none"));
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
        Map<String, Field> fields = fieldsByType.computeIfAbsent(argument.getParameterType(), RequestFields::of);
        HttpServletRequest servletRequest = (HttpServletRequest) request.getNativeRequest();
        FieldProblems problems = RequestState.problemsOf(servletRequest);
        ObjectNode values = JsonNodeFactory.instance.objectNode();
        Object inPath =
                request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE, NativeWebRequest.SCOPE_REQUEST);
        if (inPath instanceof Map<?, ?> variables) {
            variables.forEach((name, value) -> values.put(name.toString(), value.toString()));
        }
        request.getParameterMap().forEach((name, given) -> add(name, given, fields, values, problems));
        Object query =
                requests.readQuery(values, argument.getParameterType(), problems, RequestBudget.of(servletRequest));
        Objects.requireNonNull(binders).createBinder(request, query, "query").validate();
        return query;
    }

    /** A list's values may be repeated, joined with commas, or both. A blank number or flag is an absent one. */
    private static void add(
            String name, String[] given, Map<String, Field> fields, ObjectNode values, FieldProblems problems) {
        Field field = fields.get(name);
        if (field == null || field.isAnnotationPresent(InPath.class)) {
            String known = fields.values().stream()
                    .filter(one -> !one.isAnnotationPresent(InPath.class) && !one.isAnnotationPresent(BodyOnly.class))
                    .map(Field::getName)
                    .collect(Collectors.joining(", "));
            problems.add(Quote.ifOdd(name), UNKNOWN, "the known ones are " + known);
        } else if (field.isAnnotationPresent(BodyOnly.class)) {
            problems.add(name, "is not a query parameter", "POST the request as a JSON body");
        } else if (field.isAnnotationPresent(FreeText.class)) {
            Stream.of(given).forEach(values.putArray(name)::add);
        } else if (field.getType() == List.class) {
            Stream.of(String.join(",", given).split(",", -1))
                    .filter(entry -> !entry.isBlank() || field.isAnnotationPresent(Positional.class))
                    .forEach(values.putArray(name)::add);
        } else if (given.length > 1) {
            problems.add(name, "is repeated", "give it once");
        } else if (field.getType() == String.class || !given[0].isBlank()) {
            values.put(name, given[0]);
        }
    }
}
