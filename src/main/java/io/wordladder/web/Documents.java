package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** For the routes that reply with a page or a picture, and not with JSON. */
public final class Documents {
    public static final MediaType HTML = new MediaType(MediaType.TEXT_HTML, UTF_8);

    private Documents() {}

    /**
     * A reply of this type, whatever Accept says. Such a route also lists the JSON types under {@code produces},
     * because generated clients and {@code curl --json} ask for nothing else.
     */
    public static ResponseEntity<byte[]> of(ResponseEntity.BodyBuilder reply, MediaType type, String text) {
        return reply.contentType(type).body(text.getBytes(UTF_8));
    }
}
