package io.wordladder.web.openapi;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.wordladder.web.input.ApiRequest;
import io.wordladder.web.input.BodyOnly;
import io.wordladder.web.input.InPath;
import io.wordladder.web.input.Query;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.boot.info.BuildProperties;
import org.springframework.core.MethodParameter;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.method.HandlerMethod;

/** Adds to the OpenAPI document what springdoc cannot see: the contents of openapi.yaml, and the queries. */
@Component
class OpenApiSetup implements OperationCustomizer, OpenApiCustomizer {
    // These are read when the document is first asked for, so that they do not slow the start.
    private final Supplier<OpenAPI> written = SingletonSupplier.of(() -> read("openapi.yaml", OpenAPI.class));

    private final BuildProperties build;

    OpenApiSetup(BuildProperties build) {
        this.build = build;
        SpringDocUtils.getConfig().addAnnotationsToIgnore(Query.class);
    }

    @Override
    public void customise(OpenAPI api) {
        // An empty list says that no route needs authentication.
        api.security(List.of())
                .info(written.get().getInfo().version(build.getVersion()))
                .servers(written.get().getServers())
                .tags(written.get().getTags());
        Paths unsorted = api.getPaths();
        api.setPaths(new Paths());
        unsorted.keySet().stream()
                .sorted(Comparator.comparing((String path) -> !path.startsWith("/ladder"))
                        .thenComparing(path -> path))
                .forEach(path -> api.path(path, unsorted.get(path)));
    }

    private void addExamples(String operationId, MediaType body) {
        written.get().getComponents().getExamples().forEach((name, example) -> {
            if (example.getExtensions().get("x-operations") instanceof List<?> ids && ids.contains(operationId)) {
                body.addExamples(
                        name, new Example().summary(example.getSummary()).value(example.getValue()));
            }
        });
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        if (operation.getRequestBody() != null) {
            operation
                    .getRequestBody()
                    .getContent()
                    .values()
                    .forEach(body -> addExamples(operation.getOperationId(), body));
            Class<?> request = Stream.of(method.getMethodParameters())
                    .filter(argument -> argument.hasParameterAnnotation(RequestBody.class))
                    .findFirst()
                    .orElseThrow()
                    .getParameterType();
            operation.getRequestBody().description(fieldList(request));
        }
        for (MethodParameter argument : method.getMethodParameters()) {
            if (argument.hasParameterAnnotation(Query.class)) {
                Class<?> type = argument.getParameterType();
                Schema<?> query = ModelConverters.getInstance().readAllAsResolvedSchema(type).schema;
                ApiRequest.fieldsOf(type).stream()
                        .filter(field -> !field.isAnnotationPresent(BodyOnly.class))
                        .forEach(field -> operation.addParametersItem(of(query, field)));
            }
        }
        if (operation.getOperationId().equals("getPicture")) {
            // A picture shows shortest ladders, and refuses any other preference.
            operation.getParameters().stream()
                    .filter(parameter -> parameter.getName().equals("prefer"))
                    .forEach(prefer -> prefer.description("A picture takes only `short`.")
                            .schema(new StringSchema().addEnumItem("short")));
        }
        return operation;
    }

    /** A body's fields and their meanings, in Markdown. Swagger UI shows this at once, and a schema only after some clicks. */
    private static String fieldList(Class<?> request) {
        Schema<?> schema = ModelConverters.getInstance().readAllAsResolvedSchema(request).schema;
        StringJoiner list = new StringJoiner("\n");
        for (Field component : ApiRequest.fieldsOf(request)) {
            Schema<?> field = Objects.requireNonNull(schema.getProperties().get(component.getName()));
            String kind = field.getType() + (field.getNullable() == null ? ", required" : "");
            list.add("- **%s** (%s): %s"
                    .formatted(
                            component.getName(),
                            kind,
                            field.getDescription().replaceAll("\\s+", " ").strip()));
        }
        return list.toString();
    }

    private static Parameter of(Schema<?> query, Field declared) {
        String name = declared.getName();
        boolean inPath = declared.isAnnotationPresent(InPath.class);
        Schema<?> field = Objects.requireNonNull(query.getProperties().get(name));
        Parameter parameter = new Parameter()
                .in(inPath ? "path" : "query")
                .name(name)
                .required(inPath || field.getNullable() == null);
        field.setNullable(inPath ? null : field.getNullable());
        parameter.description(field.getDescription()).example(field.getExample());
        if (field.getEnum() != null) {
            // A query has no way to write null.
            field.getEnum().removeIf(Objects::isNull);
            field.setNullable(null);
        }
        return parameter.schema(field.description(null));
    }

    static <T> T read(String file, Class<T> type) {
        try {
            return Yaml.mapper().readValue(new ClassPathResource(file).getContentAsByteArray(), type);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
