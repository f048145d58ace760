package io.wordladder.web.input;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.core.MethodParameter;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.web.bind.annotation.RequestBody;

/** The fields of a request type: the components of a record, or the public fields of a class. */
public final class RequestFields {
    private RequestFields() {}

    /** Whether a controller's argument is filled from the body or from the query. */
    public static boolean isRequest(MethodParameter argument) {
        return argument.hasParameterAnnotation(RequestBody.class) || argument.hasParameterAnnotation(Query.class);
    }

    /**
     * The fields by name: first those in the type's {@link JsonPropertyOrder}, and then the others alphabetically.
     * Generated clients take query parameters in this order.
     */
    public static Map<String, Field> of(Class<?> type) {
        Map<String, Field> alphabetical = new TreeMap<>();
        for (Field field : type.isRecord() ? type.getDeclaredFields() : type.getFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                alphabetical.put(field.getName(), field);
            }
        }
        JsonPropertyOrder order = AnnotationUtils.findAnnotation(type, JsonPropertyOrder.class);
        Map<String, Field> ordered = new LinkedHashMap<>();
        for (String name : order == null ? new String[0] : order.value()) {
            Field field = alphabetical.get(name);
            if (field != null) {
                ordered.put(name, field);
            }
        }
        ordered.putAll(alphabetical);
        return ordered;
    }
}
