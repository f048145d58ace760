package io.wordladder.web.admission;

import io.wordladder.service.Settings;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/**
 * Takes in a whole body before it is parsed. A slow upload then holds only the bytes that it has sent,
 * and the far larger memory for parsing and searching is asked for once, when the size is known.
 */
@ControllerAdvice
class BodyReader extends RequestBodyAdviceAdapter {

    private static final int FIRST_PIECE = 8 * 1024;
    private static final int LARGEST_PIECE = 256 * 1024;

    /** A parsed string takes this, and up to two bytes for each of its own. */
    private static final int BYTES_PER_VALUE = 48;

    /** With its index and search, a list takes about this for each entry, and this for each byte. */
    private static final int LIKELY_BYTES_PER_VALUE = 64;

    private static final int LIKELY_BYTES_PER_BYTE = 13;

    private record Received(HttpHeaders getHeaders, InputStream getBody) implements HttpInputMessage {}

    private final HttpServletRequest currentRequest;
    private final Settings.Limits limits;

    BodyReader(HttpServletRequest currentRequest, Settings settings) {
        this.currentRequest = currentRequest;
        this.limits = settings.limits();
    }

    static void checkSize(long bytes, Settings.Limits limits) {
        if (bytes > limits.bodySize().toBytes()) {
            throw new Refusal(
                    Code.BODY_TOO_LARGE,
                    "the body is past the body-size limit of " + Amounts.of(limits.bodySize())
                            + "; send a shorter list, or name a dictionary");
        }
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        Ticket ticket = ticket();
        long announced = currentRequest.getContentLengthLong();
        long deadline = System.nanoTime() + limits.transferTime().toNanos();
        List<InputStream> pieces = new ArrayList<>();
        long received = 0;
        long values = 1;
        for (boolean more = true; more; ) {
            long size = Math.min(Math.max(FIRST_PIECE, received), LARGEST_PIECE);
            size = announced < 0 ? size : Math.min(size, announced - received);
            ticket.reserveUpload(size);
            byte[] piece = new byte[(int) size];
            int filled = fill(piece, message.getBody(), deadline);
            received += filled;
            checkSize(received, limits);
            values += commas(piece);
            pieces.add(new ByteArrayInputStream(piece, 0, filled));
            more = filled == size && received != announced;
        }
        // Parsing stops at the limit of a list, however many entries follow.
        values = Math.min(values, 2L * limits.listSize() + limits.pathLength() + 2L * limits.batchSize());
        ticket.admitBody(received, LIKELY_BYTES_PER_VALUE * values + LIKELY_BYTES_PER_BYTE * received);
        ticket.reserve(BYTES_PER_VALUE * values + 2 * received);
        return new Received(message.getHeaders(), new SequenceInputStream(Collections.enumeration(pieces)));
    }

    @Override
    public Object afterBodyRead(
            Object body,
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        ticket().releaseUpload();
        return body;
    }

    private Ticket ticket() {
        return (Ticket) currentRequest.getAttribute(Ticket.ATTRIBUTE);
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
                throw new Refusal(
                        Code.REQUEST_TIMEOUT,
                        "the body took longer than the transfer-time limit of " + Amounts.of(limits.transferTime())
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
