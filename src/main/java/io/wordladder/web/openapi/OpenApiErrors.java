package io.wordladder.web.openapi;

import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.FieldProblem;
import io.wordladder.web.errors.Refuses;
import io.wordladder.web.input.InPath;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.method.HandlerMethod;

/** Adds the errors to the OpenAPI document. Which ones a route can give follows from its method's arguments. */
@Component
class OpenApiErrors implements OperationCustomizer, OpenApiCustomizer {

    /**
     * An error, as RFC 9457 has it.
     *
     * @param title The name of the HTTP status.
     * @param status The HTTP status.
     * @param code The kind of error, for programs. Later releases may add codes.
     * @param instance The path that was asked for, if it could be read.
     * @param detail What to change, for people.
     * @param errors Up to 20 faulty fields; empty if the error is not about fields.
     */
    record Problem(
            String title,
            int status,
            ErrorCode code,
            @Nullable String instance,
            String detail,
            List<FieldProblem> errors) {}

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        Set<ErrorCode> codes =
                EnumSet.of(ErrorCode.INVALID_REQUEST, ErrorCode.NOT_ACCEPTABLE, ErrorCode.INTERNAL_ERROR);
        for (MethodParameter argument : method.getMethodParameters()) {
            codes.addAll(List.of(ErrorCode.REPLY_TOO_LARGE, ErrorCode.TIME_LIMIT, ErrorCode.BUSY));
            if (argument.hasParameterAnnotation(RequestBody.class)) {
                codes.addAll(
                        List.of(ErrorCode.REQUEST_TIMEOUT, ErrorCode.BODY_TOO_LARGE, ErrorCode.UNSUPPORTED_MEDIA_TYPE));
            }
            if (argument.hasParameterAnnotation(PathVariable.class)
                    || Stream.of(argument.getParameterType().getFields())
                            .anyMatch(field -> field.isAnnotationPresent(InPath.class))) {
                codes.add(ErrorCode.NOT_FOUND);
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
        MediaType problem = new MediaType().schema(new Schema<>().$ref("Problem"));
        Content content = new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, problem);
        ApiResponse response = new ApiResponse().description("").content(content);
        Header wait = new Header().description("The seconds to wait.").schema(new IntegerSchema());
        return code == ErrorCode.BUSY ? response.addHeaderObject(HttpHeaders.RETRY_AFTER, wait) : response;
    }

    @Override
    public void customise(OpenAPI api) {
        ModelConverters.getInstance().readAll(Problem.class).forEach(api.getComponents()::addSchemas);
    }
}
