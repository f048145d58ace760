package io.wordladder.web.openapi;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.wordladder.engine.words.Words;
import io.wordladder.web.input.ApiRequest;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.InPath;
import io.wordladder.web.input.Query;
import java.util.Objects;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.MethodParameter;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Describes a request's fields in the OpenAPI document: as the parameters of a query, or as a list above a body. */
@Component
@Order(0)
class OpenApiRequests implements OperationCustomizer {

    OpenApiRequests() {
        SpringDocUtils.getConfig().addAnnotationsToIgnore(Query.class);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        for (MethodParameter argument : method.getMethodParameters()) {
            Class<?> type = argument.getParameterType();
            if (ApiRequest.class.isAssignableFrom(type)) {
                Schema<?> request = ModelConverters.getInstance().readAllAsResolvedSchema(type).schema;
                ApiRequest.fieldsOf(type).forEach((name, declared) -> {
                    Schema<?> field =
                            Objects.requireNonNull(request.getProperties().get(name));
                    if (operation.getRequestBody() != null) {
                        addToList(name, field, operation);
                    } else if (!declared.isAnnotationPresent(BodyOnly.class)) {
                        addParameter(name, field, declared.isAnnotationPresent(InPath.class), operation);
                    }
                });
            }
        }
        // springdoc takes the summary from the first sentence of the Javadoc, and the description from all of it.
        return operation.description(Words.oneLine(operation.getDescription())
                .replace(operation.getSummary(), "")
                .strip());
    }

    /** Swagger UI shows this Markdown at once, and a schema only after some clicks. */
    private static void addToList(String name, Schema<?> field, Operation operation) {
        String kind = field.getType() + (field.getNullable() == null ? ", required" : "");
        String line = "- **%s** (%s): %s".formatted(name, kind, Words.oneLine(field.getDescription()));
        String above = operation.getRequestBody().getDescription();
        operation.getRequestBody().description(above == null ? line : above + "\n" + line);
    }

    private static void addParameter(String name, Schema<?> field, boolean inPath, Operation operation) {
        Parameter parameter =
                new Parameter().name(name).in(inPath ? "path" : "query").example(field.getExample());
        parameter.required(inPath || field.getNullable() == null).description(field.getDescription());
        operation.addParametersItem(parameter.schema(field.description(null)));
        field.setNullable((inPath || field.getEnum() != null) ? null : field.getNullable());
        if (field.getEnum() != null) {
            // A query has no way to write null.
            field.getEnum().removeIf(Objects::isNull);
        }
        if (name.equals("prefer") && operation.getOperationId().equals("getPicture")) {
            parameter.description("A picture takes only `short`.").schema(new StringSchema().addEnumItem("short"));
        }
    }
}
