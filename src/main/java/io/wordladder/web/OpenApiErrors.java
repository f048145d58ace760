package io.wordladder.web;

import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.wordladder.guard.ErrorCode;
import java.lang.annotation.Annotation;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.method.HandlerMethod;

/** Adds the errors to the OpenAPI document. Which ones a route can give follows from its method's arguments. */
@Component
class OpenApiErrors implements OperationCustomizer, OpenApiCustomizer {
    private static final Map<Class<? extends Annotation>, List<ErrorCode>> CODES_OF_ARGUMENT = Map.of(
            PathVariable.class, List.of(ErrorCode.NOT_FOUND),
            RequestBody.class,
                    List.of(ErrorCode.REQUEST_TIMEOUT, ErrorCode.BODY_TOO_LARGE, ErrorCode.UNSUPPORTED_MEDIA_TYPE),
            // This is the request's budget.
            RequestAttribute.class, List.of(ErrorCode.REPLY_TOO_LARGE, ErrorCode.TIME_LIMIT, ErrorCode.BUSY));

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        Set<ErrorCode> codes =
                EnumSet.of(ErrorCode.INVALID_REQUEST, ErrorCode.NOT_ACCEPTABLE, ErrorCode.INTERNAL_ERROR);
        for (MethodParameter argument : method.getMethodParameters()) {
            for (Annotation annotation : argument.getParameterAnnotations()) {
                codes.addAll(CODES_OF_ARGUMENT.getOrDefault(annotation.annotationType(), List.of()));
            }
        }
        Refuses more = method.getMethodAnnotation(Refuses.class);
        codes.addAll(more == null ? List.of() : List.of(more.value()));
        for (ErrorCode code : codes) {
            // Codes that share a status share its description.
            ApiResponse response =
                    operation.getResponses().computeIfAbsent(Integer.toString(code.status()), status -> response(code));
            response.description((response.getDescription() + " `" + code + "`: " + code.meaning()).strip());
        }
        return operation;
    }

    private static ApiResponse response(ErrorCode code) {
        Map<String, Object> example = new LinkedHashMap<>();
        example.put("title", HttpStatus.valueOf(code.status()).getReasonPhrase());
        example.putAll(new TreeMap<>(Map.of(
                "status",
                code.status(),
                "code",
                code.name(),
                "instance",
                "/ladder",
                "detail",
                code.meaning(),
                "errors",
                List.of())));
        MediaType problem =
                new MediaType().schema(new Schema<>().$ref("Problem")).example(example);
        ApiResponse response = new ApiResponse()
                .description("")
                .content(new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, problem));
        return code == ErrorCode.BUSY
                ? response.addHeaderObject(
                        HttpHeaders.RETRY_AFTER,
                        new Header().description("The seconds to wait.").schema(new IntegerSchema()))
                : response;
    }

    /** Describes Spring's {@code ProblemDetail} as {@code ProblemWriter} fills it in. */
    @Override
    public void customise(OpenAPI api) {
        Schema<?> problem = new ObjectSchema()
                .description("An error, as RFC 9457 has it.")
                .addProperty("title", text("The name of the HTTP status.", "Bad Request"))
                .addProperty(
                        "status",
                        new IntegerSchema().description("The HTTP status.").example(400))
                .addProperty(
                        "code",
                        text("The kind of error, for programs. Later releases may add codes.", "INVALID_REQUEST"))
                .addProperty("instance", text("The path that was asked for, if it could be read.", "/ladder"))
                .addProperty("detail", text("What to change, for people.", "begin is required"))
                .addProperty(
                        "errors",
                        new ArraySchema()
                                .items(new Schema<>().$ref("FieldProblem"))
                                .description("Up to 20 faulty fields; empty if the error is not about fields."));
        problem.setRequired(List.of("title", "status", "code", "detail", "errors"));
        Schema<?> field = new ObjectSchema()
                .description("What is wrong with one field.")
                .addProperty("field", text("The field, with its index if it is in a list.", "pairs[3].target"))
                .addProperty(
                        "message",
                        text("What is wrong, to be read after the field's name.", "has 4 letters but begin has 3"));
        field.setRequired(List.of("field", "message"));
        api.getComponents().addSchemas("Problem", problem).addSchemas("FieldProblem", field);
    }

    private static Schema<?> text(String description, String example) {
        return new StringSchema().description(description).example(example);
    }
}
