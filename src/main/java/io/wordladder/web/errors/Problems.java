package io.wordladder.web.errors;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.wordladder.engine.model.CountTooLargeException;
import io.wordladder.engine.model.TooManyLettersException;
import io.wordladder.settings.Settings;
import io.wordladder.text.Quote;
import io.wordladder.web.log.RequestLog;
import io.wordladder.web.tomcat.EvictingProtocol;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.ModelAndView;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends and counts every error, as a problem detail unless its route has a page for it. It writes the bytes itself, so the Accept header cannot change
 * them. Whatever Spring MVC throws is turned into a refusal here, and only a bug of ours is logged.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
public class Problems implements HandlerExceptionResolver {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final int RETRY_SECONDS = 1;

    /** No such status is sent. By a common custom, it records a reply that the client did not take. */
    private static final int CUT_OFF = 499;

    private static final int LONGEST_INSTANCE = 500;

    private final JsonMapper json;
    private final Settings.Limits limits;
    private final Map<ErrorCode, Counter> counters = new EnumMap<>(ErrorCode.class);

    private final Counter cutOff;

    Problems(JsonMapper json, Settings settings, MeterRegistry registry) {
        cutOff = Counter.builder("ladder.replies.cut.off")
                .description("Replies that were begun but not finished")
                .register(registry);
        limits = settings.limits();
        this.json = json;
        for (ErrorCode code : ErrorCode.values()) {
            Counter.Builder counter = Counter.builder("ladder.refusals").description("Error replies");
            counters.put(code, counter.tag("code", code.name()).register(registry));
        }
    }

    public void write(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        String path = request.getRequestURI();
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(
                HttpStatus.valueOf(refusal.code().status()), refusal.getMessage());
        problem.setProperty("code", refusal.code().name());
        if (path != null && path.length() <= LONGEST_INSTANCE) {
            // setInstance takes only a well-formed URI, and a broken path is one of the things that are refused.
            problem.setProperty("instance", path);
        }
        problem.setProperty("errors", refusal.fields());
        write(
                refusal.code(),
                MediaType.APPLICATION_PROBLEM_JSON_VALUE,
                json.writeValueAsBytes(problem),
                request,
                response);
    }

    private void write(
            ErrorCode code, String type, byte[] body, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Objects.requireNonNull(counters.get(code)).increment();
        RequestLog.noteErrorCode(request, code.name());
        response.setStatus(code.status());
        response.setContentType(type);
        response.setContentLength(body.length);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.setHeader(HttpHeaders.ETAG, null);
        if (code == ErrorCode.BUSY) {
            response.setIntHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        }
        response.getOutputStream().write(body);
        // Tomcat would otherwise keep the reply until it has swallowed the rest of a refused upload.
        response.flushBuffer();
    }

    @Override
    public ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        send(failure, request, response);
        return new ModelAndView();
    }

    /** Sends the error, or aborts the connection if part of another reply has gone already. */
    public void send(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        send(failure, request, response, null);
    }

    /** The same, but as the HTML that {@code page} makes of the refusal, if that is given. */
    public void send(
            Exception failure,
            HttpServletRequest request,
            HttpServletResponse response,
            @Nullable Function<Refusal, String> page) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (response.isCommitted() && response.getStatus() >= HttpStatus.BAD_REQUEST.value()) {
            // Tomcat has found the request's HTTP broken, and reports that itself.
            return;
        }
        try {
            // Once a reply is under way, an IOException means that the caller has gone or has been too slow.
            if (cause instanceof TooSlowException || (response.isCommitted() && cause instanceof IOException)) {
                abort(request, CUT_OFF);
                return;
            }
            Refusal refusal = explain(failure, request);
            if (response.isCommitted()) {
                abort(request, refusal.code().status());
                return;
            }
            if (failure instanceof ErrorResponse known) {
                known.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
            }
            if (failure instanceof HttpRequestMethodNotSupportedException wrongMethod) {
                response.setHeader(HttpHeaders.ALLOW, allowed(wrongMethod));
            }
            response.resetBuffer();
            if (page == null) {
                write(refusal, request, response);
            } else {
                write(
                        refusal.code(),
                        "text/html;charset=UTF-8",
                        page.apply(refusal).getBytes(UTF_8),
                        request,
                        response);
            }
        } catch (IOException gone) {
            LOG.debug("The caller left before its refusal");
        }
    }

    /** Spring names only the methods that a route declares, but it answers HEAD beside GET, and OPTIONS everywhere. */
    private static String allowed(HttpRequestMethodNotSupportedException wrongMethod) {
        Set<String> methods =
                new TreeSet<>(List.of(Objects.requireNonNullElse(wrongMethod.getSupportedMethods(), new String[0])));
        if (methods.contains("GET")) {
            methods.add("HEAD");
        }
        methods.add("OPTIONS");
        return String.join(", ", methods);
    }

    private void abort(HttpServletRequest request, int status) throws IOException {
        cutOff.increment();
        EvictingProtocol.abort(request, status);
    }

    /** The one table from exceptions to replies. */
    private Refusal explain(Exception failure, HttpServletRequest request) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof Refusal refusal) {
            return refusal.code() == ErrorCode.TIME_LIMIT
                    ? ErrorCode.TIME_LIMIT.refusal(refusal.getMessage() + "; " + lessWork(request))
                    : refusal;
        }
        if (cause instanceof CountTooLargeException) {
            return ErrorCode.REPLY_TOO_LARGE.refusal("the count of ladders is longer than the count-digits limit of "
                    + limits.countDigits() + "; ask /ladder for one of them");
        }
        if (cause instanceof TooManyLettersException) {
            FieldProblems problems = new FieldProblems();
            problems.add(
                    "words",
                    "is past the limit of " + TooManyLettersException.LIMIT
                            + " different letters of several code points",
                    "");
            return problems.toRefusal();
        }
        if (failure instanceof HttpMessageNotReadableException unreadable) {
            return ErrorCode.INVALID_REQUEST.refusal(
                    unreadable.getCause() instanceof IOException
                            ? "the body did not arrive whole"
                            : "the body is empty; send a JSON object such as {\"begin\": \"cold\", \"target\": \"warm\"}");
        }
        if (failure instanceof InvalidParameterException) {
            return ErrorCode.INVALID_REQUEST.refusal("the query cannot be read; percent-encode its values as UTF-8");
        }
        if (failure instanceof HttpMediaTypeNotAcceptableException unacceptable) {
            return ErrorCode.NOT_ACCEPTABLE.refusal(
                    "the Accept header allows none of " + unacceptable.getSupportedMediaTypes() + "; send Accept: */*");
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return ofStatus(known.getStatusCode().value(), request);
        }
        RequestLog.failure(request, failure);
        return ofStatus(ErrorCode.INTERNAL_ERROR.status(), request);
    }

    private static String lessWork(HttpServletRequest request) {
        LessWork advice = null;
        if (request.getAttribute(HandlerMapping.BEST_MATCHING_HANDLER_ATTRIBUTE) instanceof HandlerMethod route) {
            advice = route.hasMethodAnnotation(LessWork.class)
                    ? route.getMethodAnnotation(LessWork.class)
                    : route.getBeanType().getAnnotation(LessWork.class);
        }
        return advice == null
                ? "the operator can raise that limit"
                : advice.value() + (request.getMethod().equals("POST") ? ", or send a shorter list" : "");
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
                "this is not sound HTTP/1.1; percent-encode the URL as UTF-8, keep it and the headers"
                        + " within 8 KiB, and send the whole body";
        };
        return code.refusal(detail);
    }
}
