package io.wordladder.web;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.Field;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Nullness;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/**
 * Tells the OpenAPI document what a field's type implies. A record is a reply: it always has the fields that are not
 * nullable, and its enums may gain values. Any other class is a request, whose optional fields may be null.
 */
@Component
class OpenApiFields implements ModelConverter {
    @Override
    @SuppressWarnings("rawtypes") // The library's own signatures are raw.
    public @Nullable Schema resolve(AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> resolved = chain.next().resolve(type, context, chain);
        Class<?> owner = Json.mapper().constructType(type.getType()).getRawClass();
        Schema<?> schema = (resolved == null || resolved.get$ref() == null)
                ? resolved
                : context.getDefinedModels().get(StringUtils.getFilename(resolved.get$ref()));
        if (schema != null && schema.getProperties() != null) {
            schema.getProperties().forEach((name, property) -> describe(schema, name, property, owner));
        }
        return resolved;
    }

    private static void describe(Schema<?> schema, String name, Schema<?> property, Class<?> owner) {
        boolean required = schema.getRequired() != null && schema.getRequired().contains(name);
        property.setNullable((owner.isRecord() || required) ? null : true);
        if (owner.isRecord()) {
            property.setEnum(null);
        }
        Field field = ReflectionUtils.findField(owner, name);
        if (!required && field != null && Nullness.forField(field) != Nullness.NULLABLE) {
            schema.addRequiredItem(name);
        }
    }
}
