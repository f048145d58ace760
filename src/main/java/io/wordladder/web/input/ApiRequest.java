package io.wordladder.web.input;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.wordladder.web.errors.FieldProblems;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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

    /** Notes a faulty field. The message follows the field's name, and the remedy may be empty. */
    protected void reject(String field, String message, String remedy) {
        problems.add(field, message, remedy);
    }

    /** A request's fields by name: those in its {@link JsonPropertyOrder} first. Generated clients take query parameters in this order. */
    public static Map<String, Field> fieldsOf(Class<?> type) {
        JsonPropertyOrder first = AnnotationUtils.findAnnotation(type, JsonPropertyOrder.class);
        Map<String, Field> fields = new TreeMap<>();
        Stream.of(type.getFields()).forEach(field -> fields.put(field.getName(), field));
        Map<String, Field> ordered = new LinkedHashMap<>();
        Stream.of(Objects.requireNonNull(first).value())
                .filter(fields::containsKey)
                .forEach(name -> ordered.put(name, fields.get(name)));
        ordered.putAll(fields);
        return ordered;
    }
}
