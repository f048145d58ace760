package io.wordladder.web;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import io.wordladder.service.request.EndFields;
import io.wordladder.service.request.LadderRequest;
import io.wordladder.service.request.ListFields;
import io.wordladder.service.request.RuleFields;
import io.wordladder.service.request.SeriesFields;
import java.lang.reflect.Field;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.providers.SpringDocJavadocProvider;
import org.springframework.core.Nullness;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/**
 * Tells the OpenAPI document what a field's type implies. A request's optional fields may be null. A reply always has
 * the fields that are not nullable, and its enums may gain values.
 */
@Component
class OpenApiFields implements ModelConverter {
    private final SpringDocJavadocProvider javadoc = new SpringDocJavadocProvider();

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

    private void describe(Schema<?> schema, String name, Schema<?> property, Class<?> owner) {
        boolean required = schema.getRequired() != null && schema.getRequired().contains(name);
        if (owner.getPackage().equals(LadderRequest.class.getPackage())) {
            property.setNullable(required ? null : true);
            // In OpenAPI 3.0, a field that may be null must have null in its enum too.
            if (!required && property.getEnum() != null && !property.getEnum().contains(null)) {
                property.addEnumItemObject(null);
            }
            if (property.getDescription() == null) {
                property.setDescription(sharedDescription(owner, name));
            }
            return;
        }
        property.setNullable(null);
        property.setEnum(null);
        Field field = ReflectionUtils.findField(owner, name);
        if (!required && field != null && Nullness.forField(field) != Nullness.NULLABLE) {
            schema.addRequiredItem(name);
        }
    }

    /** The Javadoc of a field that several requests share. springdoc finds only that of a record's own components. */
    private @Nullable String sharedDescription(Class<?> request, String name) {
        return Stream.of(EndFields.class, ListFields.class, RuleFields.class, SeriesFields.class)
                .filter(fields -> fields.isAssignableFrom(request))
                .map(fields -> ReflectionUtils.findMethod(fields, name))
                .filter(Objects::nonNull)
                .map(javadoc::getMethodJavadocDescription)
                .findFirst()
                .orElse(null);
    }
}
