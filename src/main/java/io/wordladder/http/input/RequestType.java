package io.wordladder.http.input;

import io.wordladder.guard.BodyOnly;
import io.wordladder.guard.MaxEntries;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.core.annotation.AnnotationUtils;

/** The fields of a request record, as its components and their annotations declare them. */
final class RequestType {
    /**
     * One component of the record.
     *
     * @param valueType the field's type or, if it is a list, that of its entries
     * @param min the least number that it takes, if its values are numbers
     */
    record Field(
            String name,
            int index,
            boolean isList,
            Class<?> valueType,
            long min,
            long max,
            @Nullable MaxEntries maxEntries,
            boolean bodyOnly) {
        boolean holdsNumbers() {
            return Number.class.isAssignableFrom(valueType);
        }
    }

    private static final Map<Class<?>, RequestType> KNOWN = new ConcurrentHashMap<>();

    private final Constructor<?> constructor;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    private RequestType(Class<?> type) {
        constructor = BeanUtils.getResolvableConstructor(type);
        for (RecordComponent component : type.getRecordComponents()) {
            fields.put(component.getName(), fieldOf(component, fields.size()));
        }
    }

    static RequestType of(Class<?> type) {
        return KNOWN.computeIfAbsent(type, RequestType::new);
    }

    private static Field fieldOf(RecordComponent component, int index) {
        boolean isList = component.getType() == List.class;
        AnnotatedType value = isList
                ? ((AnnotatedParameterizedType) component.getAnnotatedType()).getAnnotatedActualTypeArguments()[0]
                : component.getAnnotatedType();
        Min min = value.getAnnotation(Min.class);
        Max max = value.getAnnotation(Max.class);
        long highest = value.getType() == Long.class ? Long.MAX_VALUE : Integer.MAX_VALUE;
        return new Field(
                component.getName(),
                index,
                isList,
                (Class<?>) value.getType(),
                min == null ? -highest - 1 : min.value(),
                max == null ? highest : max.value(),
                // These two may stand on a method of an interface that the record implements.
                AnnotationUtils.findAnnotation(component.getAccessor(), MaxEntries.class),
                AnnotationUtils.findAnnotation(component.getAccessor(), BodyOnly.class) != null);
    }

    /** In the order of their declaration. */
    Collection<Field> fields() {
        return fields.values();
    }

    @Nullable
    Field field(String name) {
        return fields.get(name);
    }

    /** Makes the record from a value for each field, by its index. */
    Object create(@Nullable Object[] values) {
        return BeanUtils.instantiateClass(constructor, values);
    }
}
