package io.wordladder.http.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A request body that has arrived whole, and can be read more than once. */
public final class Body {
    private final List<ByteArrayInputStream> pieces = new ArrayList<>();

    private long size;

    void add(byte[] piece, int length) {
        pieces.add(new ByteArrayInputStream(piece, 0, length));
        size += length;
    }

    long size() {
        return size;
    }

    public static Body of(HttpServletRequest request) {
        return (Body) request.getAttribute(Body.class.getName());
    }

    /** Returns a request from which Spring can read this body any number of times. */
    HttpServletRequest attachTo(HttpServletRequest request) {
        request.setAttribute(Body.class.getName(), this);
        return new HttpServletRequestWrapper(request) {
            @Override
            public ServletInputStream getInputStream() {
                return new Replay(bytes());
            }
        };
    }

    /** Starts again from the first byte. */
    public InputStream bytes() {
        pieces.forEach(ByteArrayInputStream::reset);
        return pieces.size() == 1 ? pieces.get(0) : new SequenceInputStream(Collections.enumeration(pieces));
    }

    public Reader text() {
        return new InputStreamReader(bytes(), UTF_8.newDecoder());
    }

    /** Whether it is valid UTF-8 with no NUL byte. Without the second test, ASCII in UTF-16 would pass. */
    public boolean isUtf8() throws IOException {
        char[] some = new char[1024];
        try (Reader text = text()) {
            for (int count = text.read(some); count > 0; count = text.read(some)) {
                if (String.valueOf(some, 0, count).indexOf(0) >= 0) {
                    return false;
                }
            }
            return true;
        } catch (CharacterCodingException notUtf8) {
            return false;
        }
    }

    private static final class Replay extends ServletInputStream {
        private final InputStream bytes;
        private boolean finished;

        Replay(InputStream bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() throws IOException {
            int next = bytes.read();
            finished = next < 0;
            return next;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = bytes.read(buffer, offset, length);
            finished = count < 0;
            return count;
        }

        @Override
        public boolean isFinished() {
            return finished;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
            throw new IllegalStateException("The body has arrived already");
        }
    }
}
