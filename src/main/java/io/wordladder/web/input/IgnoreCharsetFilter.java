package io.wordladder.web.input;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Takes the charset out of {@code Accept} and {@code Content-Type}. JSON is UTF-8 whatever they say, and Spring would act on them. */
@Component
class IgnoreCharsetFilter extends HttpFilter {
    private static final long serialVersionUID = 1;
    private static final Pattern CHARSET =
            Pattern.compile(";\\s*+charset\\s*+=\\s*+(\"[^\"]*+\"|[^;,]*+)", Pattern.CASE_INSENSITIVE);

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        // A charset follows a semicolon. Most requests have none, and are spared the wrapper.
        if (!hasSemicolon(request, HttpHeaders.CONTENT_TYPE) && !hasSemicolon(request, HttpHeaders.ACCEPT)) {
            chain.doFilter(request, response);
            return;
        }
        HttpServletRequest withoutCharsets = new HttpServletRequestWrapper(request) {
            @Override
            public @Nullable String getContentType() {
                return withoutCharset(HttpHeaders.CONTENT_TYPE, super.getContentType());
            }

            @Override
            public @Nullable String getHeader(String name) {
                return withoutCharset(name, super.getHeader(name));
            }

            @Override
            public Enumeration<String> getHeaders(String name) {
                List<String> values = Collections.list(super.getHeaders(name));
                values.replaceAll(value -> withoutCharset(name, value));
                return Collections.enumeration(values);
            }
        };
        chain.doFilter(withoutCharsets, response);
    }

    private static @Nullable String withoutCharset(String header, @Nullable String value) {
        boolean mayNameOne =
                header.equalsIgnoreCase(HttpHeaders.ACCEPT) || header.equalsIgnoreCase(HttpHeaders.CONTENT_TYPE);
        return mayNameOne && value != null && value.contains(";")
                ? CHARSET.matcher(value).replaceAll("")
                : value;
    }

    private static boolean hasSemicolon(HttpServletRequest request, String header) {
        return String.join("", Collections.list(request.getHeaders(header))).contains(";");
    }
}
