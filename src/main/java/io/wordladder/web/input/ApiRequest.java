package io.wordladder.web.input;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.wordladder.web.errors.FieldProblems;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.core.annotation.AnnotationUtils;

/**
 * A request as a caller sends it, in a body or in a query string. Its public fields are those of the API. A field keeps its initial
 * value if the caller leaves it out or sends null.
 */
public abstract class ApiRequest {
    FieldProblems problems = new FieldProblems();

    /** The faults that have been found in this request so far. Binding notes the first ones, and validation adds its own. */
    public FieldProblems problems() {
        return problems;
    }

    /** A request's fields, in the order of its {@link JsonPropertyOrder}. Generated clients take query parameters in this order. */
    public static List<Field> fieldsOf(Class<?> type) {
        List<String> order =
                List.of(Objects.requireNonNull(AnnotationUtils.findAnnotation(type, JsonPropertyOrder.class))
                        .value());
        // A new field that the order does not name comes last.
        return Stream.of(type.getFields())
                .sorted(Comparator.comparingInt((Field field) -> order.indexOf(field.getName()) & Integer.MAX_VALUE)
                        .thenComparing(Field::getName))
                .toList();
    }
}
