package io.wordladder.web.log;

import jakarta.servlet.http.HttpServletRequest;
import java.io.CharArrayWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.AbstractAccessLogValve;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** The log's lines about requests. They never hold a query or a body, and a caller's text is cut short and escaped. */
public final class RequestLog {

    /** The request's attribute that holds the code of its error, if it had one. */
    public static final String ERROR_CODE = RequestLog.class.getName();

    private static final Logger ACCESS = LoggerFactory.getLogger("io.wordladder.access");
    private static final Logger FAILURES = LoggerFactory.getLogger("io.wordladder.failure");
    private static final int LONGEST_VALUE = 200;

    private RequestLog() {}

    public static void failure(HttpServletRequest request, Exception failure) {
        write(FAILURES.atError().setCause(failure), "Failed to answer ", request, null, null);
    }

    /** The access log. It is a part of Tomcat, so it also has the requests that never reach Spring. */
    public static final class Valve extends AbstractAccessLogValve {

        @Override
        public void log(Request request, Response response, long nanos) {
            write(ACCESS.atInfo(), "", request, response.getStatus(), BigDecimal.valueOf(nanos / 1_000, 3));
        }

        /** Only Tomcat's own formatting calls this, and the method above takes the place of that. */
        @Override
        protected void log(CharArrayWriter line) {}
    }

    /** The fields are in the message for the plain format, and beside it for the JSON formats. */
    private static void write(
            LoggingEventBuilder start,
            String opening,
            HttpServletRequest request,
            @Nullable Integer status,
            @Nullable BigDecimal millis) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("method", escape(request.getMethod()));
        fields.put("path", escape(request.getRequestURI()));
        fields.put("status", status);
        fields.put("millis", millis);
        fields.put("code", request.getAttribute(ERROR_CODE));
        fields.put("requestId", escape(request.getHeader("X-Request-Id")));
        fields.put("traceparent", escape(request.getHeader("traceparent")));
        fields.values().removeIf(Objects::isNull);
        LoggingEventBuilder event = start;
        StringJoiner message = new StringJoiner(" ", opening, "");
        for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
            event = event.addKeyValue(field.getKey(), field.getValue());
            message.add(field.getKey() + "=" + field.getValue());
        }
        event.log("{}", message);
    }

    /** All but visible ASCII is percent-encoded, so no value can hold a space and pass for further fields. */
    private static @Nullable String escape(@Nullable String text) {
        if (text == null) {
            return null;
        }
        String escaped = text.chars()
                .limit(LONGEST_VALUE + 1)
                .mapToObj(c -> c > ' ' && c <= '~' && c != '"' ? Character.toString(c) : "%%%02X".formatted(c))
                .collect(Collectors.joining());
        return escaped.length() > LONGEST_VALUE ? escaped.substring(0, LONGEST_VALUE) + "..." : escaped;
    }
}
