package io.wordladder.http.output;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import tools.jackson.databind.json.JsonMapper;

/** Says how long a reply may be kept. A repeatable one also gets an ETag: its hash, which every replica agrees on. */
@ControllerAdvice
public class Caching implements ResponseBodyAdvice<Object> {
    private static final String FOR_AN_HOUR = Objects.requireNonNull(
            CacheControl.maxAge(Duration.ofHours(1)).cachePublic().getHeaderValue());

    private final JsonMapper json;

    Caching(JsonMapper json) {
        this.json = json;
    }

    public static ResponseEntity.BodyBuilder repeatable() {
        return ResponseEntity.ok().header(HttpHeaders.CACHE_CONTROL, FOR_AN_HOUR);
    }

    public static ResponseEntity.BodyBuilder never() {
        return ResponseEntity.ok().cacheControl(CacheControl.noStore());
    }

    @Override
    public boolean supports(MethodParameter result, Class<? extends HttpMessageConverter<?>> converter) {
        return result.getParameterType() == ResponseEntity.class;
    }

    /** Sends a repeatable reply itself, since it has to have the bytes to hash them. Returning null tells Spring so. */
    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter result,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (!request.getMethod().equals(HttpMethod.GET)
                || !FOR_AN_HOUR.equals(response.getHeaders().getCacheControl())) {
            return body;
        }
        byte[] bytes = body instanceof byte[] ready ? ready : json.writeValueAsBytes(body);
        ServletWebRequest exchange = new ServletWebRequest(
                ((ServletServerHttpRequest) request).getServletRequest(),
                ((ServletServerHttpResponse) response).getServletResponse());
        if (!exchange.checkNotModified("\"0" + DigestUtils.md5Hex(bytes) + "\"")) {
            response.getHeaders().setContentType(type);
            response.getHeaders().setContentLength(bytes.length);
            try {
                response.getBody().write(bytes);
            } catch (IOException gone) {
                throw new UncheckedIOException(gone);
            }
        }
        return null;
    }
}
