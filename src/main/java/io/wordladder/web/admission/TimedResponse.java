package io.wordladder.web.admission;

import io.wordladder.web.errors.TooSlowException;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts off a reply that is read too slowly, since its request holds memory until it has been sent. */
final class TimedResponse extends HttpServletResponseWrapper {

    private static final int PIECE = 8192;

    private final RequestBudget budget;
    private @Nullable ServletOutputStream stream;

    TimedResponse(HttpServletResponse response, RequestBudget budget) {
        super(response);
        this.budget = budget;
    }

    /** A reply whose length is known lies in a buffer, which may have room for twice as much. */
    @Override
    public void setContentLengthLong(long length) {
        budget.coverBufferedReply(2 * length);
        super.setContentLengthLong(length);
    }

    @Override
    public void setContentLength(int length) {
        setContentLengthLong(length);
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        if (stream == null) {
            // The work is done, and a slow reader must keep nobody waiting.
            budget.pause();
            stream = timed(
                    super.getOutputStream(),
                    System.nanoTime() + budget.capacity.limits.transferTime().toNanos());
        }
        return stream;
    }

    /** The stream passes on no flush, so a short reply leaves in one packet, with a Content-Length. */
    private static ServletOutputStream timed(ServletOutputStream out, long deadline) {
        return new ServletOutputStream() {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                for (int sent = 0; sent < length; sent += PIECE) {
                    if (System.nanoTime() - deadline > 0) {
                        throw new TooSlowException();
                    }
                    out.write(bytes, offset + sent, Math.min(PIECE, length - sent));
                }
            }

            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public boolean isReady() {
                return out.isReady();
            }

            @Override
            public void setWriteListener(WriteListener listener) {
                out.setWriteListener(listener);
            }
        };
    }
}
