package io.wordladder.web.request;

import io.wordladder.web.problem.FieldProblems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.MethodParameter;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Holds a query to the same standard as a body: no unknown field, and none repeated that is not a list.
 * Spring would ignore the first, so that {@code ?words=...} got an answer from English, and join the second.
 */
public final class QueryCheck implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod method) {
            Map<String, Class<?>> known = queryFields(method);
            String remedy = known.isEmpty()
                    ? "this route takes none"
                    : "the known ones are " + String.join(", ", known.keySet());
            FieldProblems problems = new FieldProblems();
            request.getParameterMap().forEach((name, values) -> {
                if (!known.containsKey(name)) {
                    problems.add(FieldProblems.shown(name), "is not a known query parameter", remedy);
                } else if (values.length > 1 && known.get(name) != List.class) {
                    problems.add(name, "is repeated", "give it once");
                }
            });
            problems.refuseIfAny();
        }
        return true;
    }

    private static Map<String, Class<?>> queryFields(HandlerMethod method) {
        Map<String, Class<?>> fields = new LinkedHashMap<>();
        for (MethodParameter parameter : method.getMethodParameters()) {
            if (parameter.hasParameterAnnotation(ParameterObject.class)) {
                for (RecordComponent field : parameter.getParameterType().getRecordComponents()) {
                    fields.put(field.getName(), field.getType());
                }
            }
        }
        return fields;
    }

    /** Spring splits a list at commas only when the parameter is given once. */
    static List<String> splitAtCommas(@Nullable List<String> values) {
        List<String> split = new ArrayList<>();
        if (values != null) {
            values.forEach(value -> split.addAll(Arrays.asList(value.split(",", -1))));
            split.removeIf(String::isBlank);
        }
        return split;
    }
}
