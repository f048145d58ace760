package io.wordladder.http.output;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The one place where an error is sent and counted. It writes bytes itself, so Accept has no say. */
@Component
public class ProblemWriter {

    public static final int RETRY_SECONDS = 1;

    private static final int LONGEST_INSTANCE = 500;

    private final JsonMapper json;
    private final Map<ErrorCode, Counter> counters = new EnumMap<>(ErrorCode.class);

    ProblemWriter(JsonMapper json, MeterRegistry registry) {
        this.json = json;
        for (ErrorCode code : ErrorCode.values()) {
            counters.put(
                    code,
                    Counter.builder("ladder.refusals")
                            .description("Error replies")
                            .tag("code", code.name())
                            .register(registry));
        }
    }

    public void write(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        ErrorCode code = refusal.code();
        Objects.requireNonNull(counters.get(code)).increment();
        String path = request.getRequestURI();
        ProblemDetail problem =
                ProblemDetail.forStatusAndDetail(HttpStatus.valueOf(code.status()), refusal.getMessage());
        problem.setProperty("code", code.name());
        if (path != null && path.length() <= LONGEST_INSTANCE) {
            // setInstance takes only a well-formed URI, and a broken path is one of the things that are refused.
            problem.setProperty("instance", path);
        }
        problem.setProperty("errors", refusal.fields());
        byte[] body = json.writeValueAsBytes(problem);
        response.setStatus(code.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(body.length);
        if (code == ErrorCode.BUSY) {
            response.setIntHeader(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        }
        response.getOutputStream().write(body);
        // Tomcat would otherwise keep the reply until it has swallowed the rest of a refused upload.
        response.flushBuffer();
    }
}
