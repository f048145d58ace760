package io.wordladder.web.log;

import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** The log's lines about requests. They never hold a query or a body, and a caller's text is cut short and escaped. */
public final class RequestLog {
    private static final Logger ACCESS = LoggerFactory.getLogger("io.wordladder.access");
    private static final Logger FAILURES = LoggerFactory.getLogger("io.wordladder.failure");
    private static final String ERROR_CODE = RequestLog.class.getName();
    private static final int LONGEST_VALUE = 200;

    private RequestLog() {}

    public static void noteErrorCode(HttpServletRequest request, String code) {
        request.setAttribute(ERROR_CODE, code);
    }

    public static void failure(HttpServletRequest request, Exception failure) {
        Map<String, Object> fields = start(request);
        addCallersIds(request, fields);
        write(FAILURES.atError().setCause(failure), "Failed to answer ", fields);
    }

    static void access(HttpServletRequest request, int status, long nanos) {
        Map<String, Object> fields = start(request);
        fields.put("status", status);
        fields.put("millis", BigDecimal.valueOf(nanos / 1_000, 3));
        if (request.getAttribute(ERROR_CODE) instanceof String code) {
            fields.put("code", code);
        }
        addCallersIds(request, fields);
        write(ACCESS.atInfo(), "", fields);
    }

    private static Map<String, Object> start(HttpServletRequest request) {
        Map<String, Object> fields = new LinkedHashMap<>();
        addText(fields, "method", request.getMethod());
        addText(fields, "path", request.getRequestURI());
        return fields;
    }

    private static void addCallersIds(HttpServletRequest request, Map<String, Object> fields) {
        addText(fields, "requestId", request.getHeader("X-Request-Id"));
        addText(fields, "traceparent", request.getHeader("traceparent"));
    }

    /** All but visible ASCII is percent-encoded, so no value can hold a space and pass for further fields. */
    private static void addText(Map<String, Object> fields, String name, @Nullable String text) {
        if (text != null) {
            String escaped = text.chars()
                    .limit(LONGEST_VALUE + 1)
                    .mapToObj(c -> c > ' ' && c <= '~' && c != '"' ? Character.toString(c) : "%%%02X".formatted(c))
                    .collect(Collectors.joining());
            fields.put(name, escaped.length() > LONGEST_VALUE ? escaped.substring(0, LONGEST_VALUE) + "..." : escaped);
        }
    }

    /** The fields are in the message for the plain format, and beside it for the JSON formats. */
    private static void write(LoggingEventBuilder event, String opening, Map<String, Object> fields) {
        LoggingEventBuilder withFields = event;
        StringJoiner message = new StringJoiner(" ", opening, "");
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            withFields = withFields.addKeyValue(field.getKey(), field.getValue());
            message.add(field.getKey() + "=" + field.getValue());
        }
        withFields.log("{}", message);
    }
}
