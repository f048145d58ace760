package io.wordladder.http;

import io.wordladder.guard.ErrorCode;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Takes in a whole body before it is parsed. A slow upload then holds only the bytes that it has sent,
 * and the far larger memory for parsing and searching is asked for once, when the size is known.
 */
final class BodyReader extends JacksonJsonHttpMessageConverter {
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int FIRST_PIECE = 8 * 1024;
    private static final int LARGEST_PIECE = 256 * 1024;

    /** A parsed string takes this much heap, plus up to two bytes for each byte of its text. */
    private static final int BYTES_PER_VALUE = 48;

    /** Answering a body takes about this much heap for each of its values, plus the next figure for each byte. */
    private static final int LIKELY_BYTES_PER_VALUE = 64;

    private static final int LIKELY_BYTES_PER_BYTE = 13;

    private record Received(HttpHeaders getHeaders, InputStream getBody) implements HttpInputMessage {}

    private final HttpServletRequest currentRequest;
    private final HttpSettings settings;

    BodyReader(JsonMapper json, HttpServletRequest currentRequest, HttpSettings settings) {
        super(json);
        this.currentRequest = currentRequest;
        this.settings = settings;
    }

    static void checkSize(long bytes, HttpSettings settings) {
        if (bytes > settings.bodySize().toBytes()) {
            throw ErrorCode.BODY_TOO_LARGE.refusal(
                    "the body is past the body-size limit of " + HttpSettings.shown(settings.bodySize()) + "; "
                            + settings.wording().smallerBody());
        }
    }

    @Override
    public Object read(ResolvableType type, HttpInputMessage message, @Nullable Map<String, Object> hints)
            throws IOException {
        RequestBudget budget = (RequestBudget) currentRequest.getAttribute(RequestBudget.ATTRIBUTE);
        Body body = receive(message, budget);
        try {
            return super.read(type, new Received(headersFor(body, message), body.bytes()), hints);
        } catch (HttpMessageNotReadableException unreadable) {
            throw unreadable.getCause() instanceof StreamReadException && body.isUtf8()
                    ? locateInText(body, message, unreadable)
                    : unreadable;
        } finally {
            budget.releaseUpload();
        }
    }

    /** The charset that a body is labelled with counts only if the body is not UTF-8. */
    private HttpHeaders headersFor(Body body, HttpInputMessage message) throws IOException {
        if (!(currentRequest.getAttribute(Utf8Request.GIVEN_TYPE) instanceof String type) || body.isUtf8()) {
            return message.getHeaders();
        }
        HttpHeaders headers = new HttpHeaders();
        try {
            headers.setContentType(MediaType.parseMediaType(type));
        } catch (InvalidMediaTypeException unknown) {
            throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.refusal("the body's charset is unknown; send it in UTF-8");
        }
        return headers;
    }

    /**
     * A parser of bytes counts columns in bytes, and takes a curly quote for broken UTF-8. One of text does neither.
     */
    private HttpMessageNotReadableException locateInText(
            Body body, HttpInputMessage message, HttpMessageNotReadableException found) throws IOException {
        PushbackReader text = new PushbackReader(body.text());
        int first = text.read();
        text.unread(first == BYTE_ORDER_MARK ? ' ' : first);
        try (JsonParser parser = getMapper().createParser(text)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return found;
        } catch (JacksonException broken) {
            return new HttpMessageNotReadableException("Broken JSON", broken, message);
        }
    }

    private Body receive(HttpInputMessage message, RequestBudget budget) throws IOException {
        long announced = currentRequest.getContentLengthLong();
        long deadline = System.nanoTime() + settings.transferTime().toNanos();
        Body body = new Body();
        long received = 0;
        long values = 1;
        for (boolean more = true; more; ) {
            long size = Math.min(Math.max(FIRST_PIECE, received), LARGEST_PIECE);
            size = announced < 0 ? size : Math.min(size, announced - received);
            budget.reserveUpload(size);
            byte[] piece = new byte[(int) size];
            int filled = fill(piece, message.getBody(), deadline);
            received += filled;
            checkSize(received, settings);
            values += commas(piece);
            body.add(piece, filled);
            more = filled == size && received != announced;
        }
        // Parsing stops at the limit of a list, however many entries follow.
        values = Math.min(values, settings.mostValues());
        budget.admitBody(received, LIKELY_BYTES_PER_VALUE * values + LIKELY_BYTES_PER_BYTE * received);
        budget.reserve(BYTES_PER_VALUE * values + 2 * received);
        return body;
    }

    private int fill(byte[] piece, InputStream body, long deadline) throws IOException {
        int filled = 0;
        while (filled < piece.length) {
            int read = body.read(piece, filled, piece.length - filled);
            if (read < 0) {
                break;
            }
            filled += read;
            if (System.nanoTime() - deadline > 0) {
                throw ErrorCode.REQUEST_TIMEOUT.refusal("the body took longer than the transfer-time limit of "
                        + HttpSettings.shown(settings.transferTime())
                        + "; send it faster, or send a shorter list");
            }
        }
        return filled;
    }

    private static int commas(byte[] piece) {
        int commas = 0;
        for (byte b : piece) {
            commas += b == ',' ? 1 : 0;
        }
        return commas;
    }
}
