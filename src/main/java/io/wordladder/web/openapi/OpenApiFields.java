package io.wordladder.web.openapi;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import io.wordladder.engine.model.LengthStatistics;
import io.wordladder.web.errors.Routes;
import io.wordladder.web.input.RequestFields;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.Nullness;
import org.springframework.core.ResolvableType;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Tells the OpenAPI document what a field's type implies. A request's optional fields may be null, and it may have no
 * others. A reply always has the fields that are not nullable, and its enums may gain values.
 */
@Component
class OpenApiFields implements ModelConverter {
    /** The types that controllers bind a body or a query to, and those of the objects within them. */
    private final Supplier<Set<Class<?>>> requestTypes;

    OpenApiFields(@Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> routes) {
        requestTypes = SingletonSupplier.of(() -> {
            Set<Class<?>> types = new HashSet<>();
            for (HandlerMethod route : routes.getObject().getHandlerMethods().values()) {
                Stream.of(route.getMethodParameters())
                        .filter(RequestFields::isRequest)
                        .forEach(argument -> addWithItsFields(ResolvableType.forMethodParameter(argument), types));
            }
            return types;
        });
    }

    private static void addWithItsFields(ResolvableType type, Set<Class<?>> types) {
        for (ResolvableType entries : type.getGenerics()) {
            addWithItsFields(entries, types);
        }
        if (Routes.isOwn(type.toClass()) && types.add(type.toClass())) {
            RequestFields.of(type.toClass())
                    .values()
                    .forEach(field -> addWithItsFields(ResolvableType.forField(field), types));
        }
    }

    @Override
    @SuppressWarnings("rawtypes") // The library's own signatures are raw.
    public @Nullable Schema resolve(AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> owner = Json.mapper().constructType(type.getType()).getRawClass();
        // Generated clients name a class after its schema, so this one keeps the name that it was released under.
        Schema<?> resolved =
                chain.next().resolve(owner == LengthStatistics.class ? type.name("Length") : type, context, chain);
        Schema<?> schema = (resolved == null || resolved.get$ref() == null)
                ? resolved
                : context.getDefinedModels().get(StringUtils.getFilename(resolved.get$ref()));
        if (schema != null && schema.getProperties() != null) {
            boolean isRequest = requestTypes.get().contains(owner);
            schema.setAdditionalProperties(isRequest ? false : null);
            schema.getProperties().forEach((name, property) -> describe(schema, name, property, owner, isRequest));
        }
        return resolved;
    }

    private void describe(Schema<?> schema, String name, Schema<?> property, Class<?> owner, boolean isRequest) {
        boolean required = schema.getRequired() != null && schema.getRequired().contains(name);
        if (isRequest) {
            property.setNullable(required ? null : true);
            // In OpenAPI 3.0, a field that may be null must have null in its enum too.
            if (!required && property.getEnum() != null && !property.getEnum().contains(null)) {
                property.addEnumItemObject(null);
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
}
