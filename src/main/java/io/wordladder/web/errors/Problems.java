package io.wordladder.web.errors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.wordladder.web.log.RequestLog;
import io.wordladder.web.tomcat.Connection;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

/** Sends and counts every error. It writes the bytes itself, so the Accept header cannot change them. */
@Component
public class Problems implements WebMvcConfigurer {

    private static final int RETRY_SECONDS = 1;

    /** No such status is sent. By a common custom, it records a reply that the client did not take. */
    static final int NOT_TAKEN = 499;

    private final JsonMapper json;
    private final Meter.MeterProvider<Counter> refusals;
    private final Counter cutOff;

    Problems(JsonMapper json, MeterRegistry registry) {
        this.json = json;
        refusals =
                Counter.builder("ladder.refusals").description("Error replies").withRegistry(registry);
        // This makes each counter show, as 0, before its first error.
        Stream.of(ErrorCode.values()).forEach(code -> refusals.withTag("code", code.name()));
        cutOff = Counter.builder("ladder.replies.cut.off")
                .description("Replies that were begun but not finished")
                .register(registry);
    }

    /**
     * A controller's own exception handler comes first. Advice would not do, since Spring skips it if Accept is
     * malformed.
     */
    @Override
    public void extendHandlerExceptionResolvers(List<HandlerExceptionResolver> resolvers) {
        resolvers.add(1, (request, response, handler, failure) -> {
            send(failure, request, response);
            return new ModelAndView();
        });
    }

    /** Sends the error as a {@link Problem}, or aborts the connection if part of another reply has gone already. */
    public void send(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        sendAs(null, failure, request, response);
    }

    /** The same, but a browser gets the HTML that {@code page} makes of the refusal. */
    public void send(Exception failure, HttpServletRequest request, HttpServletResponse response, Page page) {
        sendAs(AcceptHeader.ranksHtmlAboveJson(request) ? page : null, failure, request, response);
    }

    private void sendAs(
            @Nullable Page page, Exception failure, HttpServletRequest request, HttpServletResponse response) {
        if (response.isCommitted() && response.getStatus() >= HttpStatus.BAD_REQUEST.value()) {
            // Tomcat has found the request's HTTP broken, and reports that itself.
            return;
        }
        if (response.isCommitted() || NestedExceptionUtils.getMostSpecificCause(failure) instanceof TooSlowException) {
            // Once a reply is under way, an IOException means that the caller has gone or has been too slow.
            boolean wasTheCaller = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                    .anyMatch(IOException.class::isInstance);
            cutOff(
                    request,
                    wasTheCaller
                            ? NOT_TAKEN
                            : Refusals.of(failure, request).code().status());
            return;
        }
        if (failure instanceof HttpRequestMethodNotSupportedException wrongMethod) {
            response.setHeader(HttpHeaders.ALLOW, allowed(wrongMethod));
        } else if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        response.resetBuffer();
        write(Refusals.of(failure, request), request, response, page);
    }

    void cutOff(HttpServletRequest request, int status) {
        cutOff.increment();
        Connection.abort(request, status);
    }

    void write(Refusal refusal, HttpServletRequest request, HttpServletResponse response, @Nullable Page page) {
        ErrorCode code = refusal.code();
        refusals.withTag("code", code.name()).increment();
        request.setAttribute(RequestLog.ERROR_CODE, code.name());
        byte[] body = page == null
                ? json.writeValueAsBytes(Problem.of(refusal, request.getRequestURI()))
                : page.of(refusal).getBytes(UTF_8);
        response.setStatus(code.status());
        response.setContentType(page == null ? APPLICATION_PROBLEM_JSON_VALUE : "text/html;charset=UTF-8");
        response.setContentLength(body.length);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.setHeader(HttpHeaders.ETAG, null);
        if (code == ErrorCode.BUSY) {
            response.setIntHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        }
        try {
            response.getOutputStream().write(body);
            // Tomcat would otherwise keep the reply until it has swallowed the rest of a refused upload.
            response.flushBuffer();
        } catch (IOException gone) {
            LoggerFactory.getLogger(Problems.class).debug("The caller left before its refusal");
        }
    }

    /** Spring names only the methods that a route declares, but it answers HEAD beside GET, and OPTIONS everywhere. */
    private static String allowed(HttpRequestMethodNotSupportedException wrongMethod) {
        Set<String> methods = new TreeSet<>(wrongMethod.getHeaders().getValuesAsList(HttpHeaders.ALLOW));
        methods.addAll(methods.contains("GET") ? List.of("HEAD", "OPTIONS") : List.of("OPTIONS"));
        return String.join(", ", methods);
    }

    /** Makes HTML of a refusal. */
    public interface Page {
        String of(Refusal refusal);
    }
}
