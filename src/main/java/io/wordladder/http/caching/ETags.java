package io.wordladder.http.caching;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.core.MethodParameter;
import org.springframework.http.ETag;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes the replies that say how long they may be kept. Each is serialised once, and its bytes give its length and its
 * ETag. The ETag is a hash, so every replica agrees on it.
 */
@ControllerAdvice
class ETags implements ResponseBodyAdvice<Object> {
    private final JsonMapper json;

    /** Tomcat compresses no reply that has a strong ETag, since such a tag stands for the very bytes. */
    private final boolean mayBeCompressed;

    ETags(JsonMapper json, ServerProperties server) {
        this.json = json;
        mayBeCompressed = server.getCompression().getEnabled();
    }

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converter) {
        return returnType.getParameterType() == ResponseEntity.class;
    }

    /** Returns null once the reply is written, which leaves Spring nothing to do. */
    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returnType,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        HttpHeaders headers = response.getHeaders();
        String cacheControl = headers.getCacheControl();
        if (body == null || cacheControl == null) {
            return body;
        }
        byte[] bytes = bytesOf(body, json);
        if (cacheControl.contains("max-age")) {
            ETag tag = new ETag(DigestUtils.md5Hex(bytes), mayBeCompressed);
            headers.setETag(tag.formattedTag());
            if (matches(request.getHeaders().get(HttpHeaders.IF_NONE_MATCH), tag)) {
                if (mayBeCompressed) {
                    headers.add(HttpHeaders.VARY, "accept-encoding");
                }
                response.setStatusCode(HttpStatus.NOT_MODIFIED);
                response.close();
                return null;
            }
        }
        headers.setContentType(type);
        headers.setContentLength(bytes.length);
        try {
            response.getBody().write(bytes);
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
        return null;
    }

    private static boolean matches(@Nullable List<String> ifNoneMatch, ETag tag) {
        return ifNoneMatch != null
                && ETag.parse(String.join(",", ifNoneMatch)).stream()
                        .anyMatch(held -> held.isWildcard() || held.compare(tag, false));
    }

    private static byte[] bytesOf(Object body, JsonMapper json) {
        return body instanceof byte[] bytes ? bytes : json.writeValueAsBytes(body);
    }
}
