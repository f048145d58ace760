package io.wordladder.web.openapi;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.wordladder.engine.words.Words;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.InPath;
import io.wordladder.web.input.Query;
import io.wordladder.web.input.RequestFields;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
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
        SpringDocUtils.getConfig()
                .addAnnotationsToIgnore(Query.class)
                .addRequestWrapperToIgnore(FieldProblems.class, RequestBudget.class);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        for (MethodParameter argument : method.getMethodParameters()) {
            if (RequestFields.isRequest(argument)) {
                describe(argument.getParameterType(), method.getMethodAnnotation(Narrowed.class), operation);
            }
        }
        // springdoc takes the summary from the first sentence of the Javadoc, and the description from all of it.
        String javadoc = oneLine(operation.getDescription());
        String summary = oneLine(operation.getSummary());
        return operation
                .summary(summary)
                .description(javadoc.replace(summary, "").strip());
    }

    private static void describe(Class<?> type, @Nullable Narrowed narrowed, Operation operation) {
        Schema<?> request = ModelConverters.getInstance().readAllAsResolvedSchema(type).schema;
        RequestFields.of(type).forEach((name, declared) -> {
            Schema<?> field = request.getProperties().get(name);
            if (field == null) {
                // The field is marked as hidden.
                return;
            }
            if (narrowed != null && narrowed.field().equals(name)) {
                field = narrow(field, narrowed, operation);
            }
            if (operation.getRequestBody() != null) {
                addToList(name, field, operation);
            } else if (!declared.isAnnotationPresent(BodyOnly.class)) {
                addParameter(name, field, declared.isAnnotationPresent(InPath.class), operation);
            }
        });
    }

    /**
     * Returns the field with its one value. A body keeps its schema, since generated clients name a class after that,
     * and rules out the other values beside it.
     */
    private static Schema<?> narrow(Schema<?> field, Narrowed narrowed, Operation operation) {
        if (operation.getRequestBody() != null) {
            StringSchema otherValues = new StringSchema();
            for (Object value : field.getEnum()) {
                if (value != null && !value.equals(narrowed.to())) {
                    otherValues.addEnumItem(value.toString());
                }
            }
            Schema<?> refused =
                    new Schema<>().addRequiredItem(narrowed.field()).addProperty(narrowed.field(), otherValues);
            for (MediaType body : operation.getRequestBody().getContent().values()) {
                body.schema(new Schema<>().addAllOfItem(body.getSchema()).not(refused));
            }
        }
        String description = "This route takes only `" + narrowed.to() + "`.";
        return new StringSchema()
                .addEnumItem(narrowed.to())
                .nullable(field.getNullable())
                .description(description);
    }

    /** Swagger UI shows this Markdown at once, and a schema only after some clicks. */
    private static void addToList(String name, Schema<?> field, Operation operation) {
        String kind = field.getType() + (field.getNullable() == null ? ", required" : "");
        String line = "- **%s** (%s): %s".formatted(name, kind, oneLine(field.getDescription()));
        String above = operation.getRequestBody().getDescription();
        operation.getRequestBody().description(above == null ? line : above + "\n" + line);
    }

    private static void addParameter(String name, Schema<?> field, boolean inPath, Operation operation) {
        Parameter parameter =
                new Parameter().name(name).in(inPath ? "path" : "query").example(field.getExample());
        parameter.required(inPath || field.getNullable() == null).description(oneLine(field.getDescription()));
        operation.addParametersItem(parameter.schema(field.description(null)));
        if (inPath || field.getEnum() != null) {
            field.setNullable(null);
        }
        if (field.getEnum() != null) {
            // A query has no way to write null.
            field.getEnum().removeIf(Objects::isNull);
        }
    }

    private static String oneLine(@Nullable String javadoc) {
        return javadoc == null ? "" : Words.oneLine(javadoc);
    }
}
