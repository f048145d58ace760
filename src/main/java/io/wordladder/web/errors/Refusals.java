package io.wordladder.web.errors;

import static io.wordladder.web.errors.ErrorCode.INVALID_REQUEST;
import static io.wordladder.web.errors.ErrorCode.NOT_ACCEPTABLE;
import static io.wordladder.web.errors.ErrorCode.REPLY_TOO_LARGE;
import static io.wordladder.web.errors.ErrorCode.TIME_LIMIT;

import io.wordladder.engine.model.CountTooLargeException;
import io.wordladder.engine.model.TooManyLettersException;
import io.wordladder.text.Quote;
import io.wordladder.web.log.RequestLog;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.method.HandlerMethod;

/** The one table from exceptions to replies. Only a bug of ours is logged. */
final class Refusals {

    private Refusals() {}

    static Refusal of(Exception failure, HttpServletRequest request) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof Refusal refusal && refusal.code() == TIME_LIMIT) {
            return TIME_LIMIT.refusal(refusal.getMessage() + "; " + lessWork(request));
        }
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        if (cause instanceof CountTooLargeException count) {
            return REPLY_TOO_LARGE.refusal("the count of ladders is longer than the count-digits limit of "
                    + count.maxDigits + "; ask /ladder for one of them");
        }
        if (cause instanceof TooManyLettersException) {
            return new FieldProblems().refusalWith("words", TooManyLettersException.PROBLEM, "");
        }
        // Faulty JSON has become a refusal already, so Spring calls a body unreadable only if it is cut off or empty.
        if (failure instanceof HttpMessageNotReadableException && failure.getCause() instanceof IOException) {
            return INVALID_REQUEST.refusal("the body did not arrive whole");
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return INVALID_REQUEST.refusal(
                    "the body is empty; send a JSON object such as {\"begin\": \"cold\", \"target\": \"warm\"}");
        }
        if (failure instanceof InvalidParameterException) {
            return INVALID_REQUEST.refusal("the query cannot be read; percent-encode its values as UTF-8");
        }
        if (failure instanceof HttpMediaTypeNotAcceptableException wanted) {
            return NOT_ACCEPTABLE.refusal(
                    "the Accept header allows none of " + wanted.getSupportedMediaTypes() + "; send Accept: */*");
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return ofStatus(known.getStatusCode().value(), request);
        }
        RequestLog.failure(request, failure);
        return ofStatus(ErrorCode.INTERNAL_ERROR.status(), request);
    }

    /** Explains an error of which only the status is known. */
    static Refusal ofStatus(int status, HttpServletRequest request) {
        ErrorCode code = ErrorCode.ofStatus(status);
        String detail = switch (code) {
            case NOT_FOUND -> "there is no such route; /v3/api-docs lists them";
            case METHOD_NOT_ALLOWED ->
                "this route does not take " + Quote.of(request.getMethod()) + "; see the Allow header";
            case UNSUPPORTED_MEDIA_TYPE -> "send JSON, with the header Content-Type: application/json";
            case REQUEST_TIMEOUT -> "the body stopped arriving; send it again without pausing";
            case INTERNAL_ERROR -> "the service failed, and has logged why";
            case BUSY -> "the service is stopping; try again after Retry-After seconds";
            default ->
                "this is not sound HTTP; percent-encode the URL as UTF-8, keep it and the headers"
                        + " within 8 KiB, and send the whole body";
        };
        return code.refusal(detail);
    }

    /** How the caller can ask for less work. A method's own advice comes before that of its controller. */
    private static String lessWork(HttpServletRequest request) {
        HandlerMethod route = Routes.own(request);
        LessWork advice = null;
        if (route != null && route.hasMethodAnnotation(LessWork.class)) {
            advice = route.getMethodAnnotation(LessWork.class);
        } else if (route != null) {
            advice = route.getBeanType().getAnnotation(LessWork.class);
        }
        if (advice == null) {
            return "the operator can raise that limit";
        }
        return request.getMethod().equals("POST") ? advice.value() + ", or send a shorter list" : advice.value();
    }
}
