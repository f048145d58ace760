package io.wordladder.web.openapi;

import static io.wordladder.web.errors.ErrorCode.INVALID_REQUEST;
import static io.wordladder.web.errors.ErrorCode.NOT_ACCEPTABLE;
import static io.wordladder.web.errors.ErrorCode.REPLY_TOO_LARGE;
import static io.wordladder.web.errors.ErrorCode.TIME_LIMIT;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_HTML_VALUE;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.ErrorPages;
import io.wordladder.web.errors.Refuses;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/**
 * Adds the errors and the 304 to the OpenAPI document. Which ones a route can give follows from its method's arguments.
 */
@Component
@Order(1)
class OpenApiResponses implements OperationCustomizer {

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        Set<ErrorCode> codes = EnumSet.of(INVALID_REQUEST, NOT_ACCEPTABLE, ErrorCode.INTERNAL_ERROR);
        if (method.getMethodParameters().length > 0) {
            codes.addAll(List.of(REPLY_TOO_LARGE, TIME_LIMIT, ErrorCode.BUSY));
        }
        if (operation.getRequestBody() != null) {
            codes.addAll(
                    List.of(ErrorCode.REQUEST_TIMEOUT, ErrorCode.BODY_TOO_LARGE, ErrorCode.UNSUPPORTED_MEDIA_TYPE));
        }
        if (operation.getParameters() != null
                && operation.getParameters().stream()
                        .anyMatch(one -> one.getIn().equals("path"))) {
            codes.add(ErrorCode.NOT_FOUND);
        }
        Refuses more = method.getMethodAnnotation(Refuses.class);
        codes.addAll(more == null ? List.of() : List.of(more.value()));
        boolean hasPages = method.getBeanType().isAnnotationPresent(ErrorPages.class);
        for (ErrorCode code : codes) {
            // Codes that share a status share its description.
            ApiResponse response =
                    operation.getResponses().computeIfAbsent("" + code.status(), status -> error(code, hasPages));
            response.description((response.getDescription() + " `" + code + "`: " + code.meaning()).strip());
        }
        Content ok = Objects.requireNonNull(operation.getResponses().get("200")).getContent();
        // A route that gives a page or a picture lists the JSON types only so that Accept may name them.
        Optional<String> document =
                ok.keySet().stream().filter(type -> !type.endsWith("json")).findFirst();
        if (document.isPresent() && ok.containsKey(APPLICATION_JSON_VALUE)) {
            // To a generated client, it is a file.
            ok.clear();
            ok.addMediaType(document.get(), new MediaType().schema(new StringSchema().format("binary")));
        }
        if (operation.getRequestBody() == null) {
            addConditionalRequests(operation);
        }
        return operation;
    }

    private static ApiResponse error(ErrorCode code, boolean hasPages) {
        MediaType problem = new MediaType().schema(new Schema<>().$ref("Problem"));
        Content content = new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, problem);
        // A caller that accepts no HTML never gets a page.
        if (hasPages && code != NOT_ACCEPTABLE) {
            String when = "A page with the message, if Accept ranks `text/html` above every JSON type.";
            content.addMediaType(TEXT_HTML_VALUE, new MediaType().schema(new StringSchema().description(when)));
        }
        ApiResponse response = new ApiResponse().description("").content(content);
        Header wait = new Header().description("The seconds to wait.").schema(new IntegerSchema());
        return code == ErrorCode.BUSY ? response.addHeaderObject(HttpHeaders.RETRY_AFTER, wait) : response;
    }

    private static void addConditionalRequests(Operation get) {
        get.addParametersItem(new HeaderParameter()
                .name(HttpHeaders.IF_NONE_MATCH)
                .description("The ETag of a reply that you hold already.")
                .schema(new StringSchema()));
        Header tag = new Header().schema(new StringSchema());
        tag.description("Names this reply, for If-None-Match. A reply with a drawn seed has none.");
        Objects.requireNonNull(get.getResponses().get("200")).addHeaderObject(HttpHeaders.ETAG, tag);
        ApiResponse unchanged = new ApiResponse().description("The reply that If-None-Match names is still good.");
        get.getResponses().addApiResponse("304", unchanged.addHeaderObject(HttpHeaders.ETAG, tag));
    }
}
