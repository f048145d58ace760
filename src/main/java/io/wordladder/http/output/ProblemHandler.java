package io.wordladder.http.output;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Quote;
import io.wordladder.guard.Refusal;
import io.wordladder.http.HttpSettings;
import io.wordladder.http.input.JsonProblems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Turns whatever Spring MVC throws into a refusal. Only a bug of ours is logged. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class ProblemHandler implements HandlerExceptionResolver {

    private static final Logger LOG = LoggerFactory.getLogger(ProblemHandler.class);

    private final ProblemWriter writer;
    private final HttpSettings settings;

    ProblemHandler(ProblemWriter writer, HttpSettings settings) {
        this.settings = settings;
        this.writer = writer;
    }

    @Override
    public ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        send(failure, request, response);
        return new ModelAndView();
    }

    private void send(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        if (response.isCommitted() && NestedExceptionUtils.getMostSpecificCause(failure) instanceof IOException) {
            return; // The caller has gone, or has been too slow.
        }
        if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        Refusal refusal = explain(failure, request);
        try {
            if (!response.isCommitted()) {
                response.resetBuffer();
                writer.write(refusal, request, response);
            }
        } catch (IOException gone) {
            LOG.debug("The caller left before its refusal");
        }
    }

    private Refusal explain(Exception failure, HttpServletRequest request) {
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof HttpMessageNotReadableException unreadable) {
            return JsonProblems.explain(unreadable.getCause(), settings);
        }
        if (failure instanceof InvalidParameterException) {
            return new Refusal(
                    ErrorCode.INVALID_REQUEST, "the query cannot be read; percent-encode its values as UTF-8");
        }
        if (failure instanceof HttpMediaTypeNotAcceptableException unacceptable) {
            return new Refusal(
                    ErrorCode.NOT_ACCEPTABLE,
                    "the Accept header allows none of " + unacceptable.getSupportedMediaTypes() + "; send Accept: */*");
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return ofStatus(known.getStatusCode().value(), request);
        }
        LOG.error("Failed to answer {}", Quote.of(request.getRequestURI()), failure);
        return ofStatus(ErrorCode.INTERNAL_ERROR.status(), request);
    }

    /** Explains an error of which only the status is known. */
    static Refusal ofStatus(int status, HttpServletRequest request) {
        ErrorCode code = ErrorCode.ofStatus(status);
        return new Refusal(
                code,
                switch (code) {
                    case NOT_FOUND -> "there is no such route; /v3/api-docs lists them";
                    case METHOD_NOT_ALLOWED ->
                        "this route does not take " + Quote.of(request.getMethod()) + "; see the Allow header";
                    case UNSUPPORTED_MEDIA_TYPE -> "send JSON, with the header Content-Type: application/json";
                    case REQUEST_TIMEOUT -> "the body stopped arriving; send it again without pausing";
                    case INTERNAL_ERROR -> "the service failed, and has logged why";
                    case BUSY -> "the service is stopping; try again after Retry-After seconds";
                    default ->
                        "this is not sound HTTP/1.1; percent-encode the URL as UTF-8, keep it and the headers"
                                + " within 8 KiB, and send the whole body";
                });
    }
}
