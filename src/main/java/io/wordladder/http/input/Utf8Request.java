package io.wordladder.http.input;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * A request whose {@code Accept} and {@code Content-Type} name no charset. JSON is UTF-8, whatever a client says, and
 * Spring would otherwise act on those names.
 */
final class Utf8Request extends HttpServletRequestWrapper {
    /** Holds the content type as it was sent, for a body that proves not to be UTF-8. */
    static final String GIVEN_TYPE = Utf8Request.class.getName();

    private static final Pattern CHARSET =
            Pattern.compile(";\\s*+charset\\s*+=\\s*+(\"[^\"]*+\"|[^;,]*+)", Pattern.CASE_INSENSITIVE);

    Utf8Request(HttpServletRequest request) {
        super(request);
        String type = request.getContentType();
        if (type != null && type.contains(";")) {
            request.setAttribute(GIVEN_TYPE, type);
        }
    }

    @Override
    public @Nullable String getContentType() {
        return getHeader(HttpHeaders.CONTENT_TYPE);
    }

    @Override
    public @Nullable String getHeader(String name) {
        String value = super.getHeader(name);
        return value != null && mayNameCharset(name) ? withoutCharset(value) : value;
    }

    @Override
    public Enumeration<String> getHeaders(String name) {
        if (!mayNameCharset(name)) {
            return super.getHeaders(name);
        }
        List<String> values = Collections.list(super.getHeaders(name));
        values.replaceAll(Utf8Request::withoutCharset);
        return Collections.enumeration(values);
    }

    private static boolean mayNameCharset(String header) {
        return header.equalsIgnoreCase(HttpHeaders.ACCEPT) || header.equalsIgnoreCase(HttpHeaders.CONTENT_TYPE);
    }

    private static String withoutCharset(String value) {
        return value.contains(";") ? CHARSET.matcher(value).replaceAll("") : value;
    }
}
