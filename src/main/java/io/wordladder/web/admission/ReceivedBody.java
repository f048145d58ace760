package io.wordladder.web.admission;

import io.wordladder.settings.Settings;
import io.wordladder.text.Units;
import io.wordladder.web.errors.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A body that has arrived whole before it is parsed, so that a slow upload holds no core, and no more memory than it has sent.
 * It can be read once. Each piece is dropped, and its charge ended, as soon as it has been read.
 */
public final class ReceivedBody extends InputStream {
    private static final int FIRST_PIECE = 8 * 1024;
    private static final int LARGEST_PIECE = 256 * 1024;

    private final Queue<ByteBuffer> pieces = new ArrayDeque<>(1);
    private final RequestBudget budget = RequestBudget.current();
    private final Settings.Limits limits;

    /** Reads the whole body, and waits for its turn if it is large. {@code announced} is its Content-Length, or -1 if it has none. */
    public ReceivedBody(InputStream in, long announced, Settings.Limits limits) throws IOException {
        this.limits = limits;
        long deadline = System.nanoTime() + limits.transferTime().toNanos();
        long received = 0;
        for (boolean more = true; more; ) {
            long size = Math.min(Math.max(FIRST_PIECE, received), LARGEST_PIECE);
            size = announced < 0 ? size : Math.min(size, announced - received);
            budget.reserveUpload(size, pieces::clear);
            byte[] piece = new byte[(int) size];
            int filled = fill(piece, in, deadline);
            pieces.add(ByteBuffer.wrap(piece, 0, filled));
            received += filled;
            checkSize(received, limits, budget);
            more = filled == size && received != announced;
        }
        budget.uploadHasEnded(received);
    }

    static void checkSize(long bytes, Settings.Limits limits, RequestBudget budget) {
        if (bytes > limits.bodySize().toBytes()) {
            throw ErrorCode.BODY_TOO_LARGE.refusal("the body is past the body-size limit of "
                    + Units.of(limits.bodySize()) + "; send a shorter list, or name a dictionary");
        }
        budget.checkUploadFits(bytes);
    }

    private int fill(byte[] piece, InputStream in, long deadline) throws IOException {
        int filled = 0;
        while (filled < piece.length) {
            int read = in.read(piece, filled, piece.length - filled);
            if (read < 0) {
                break;
            }
            filled += read;
            if (System.nanoTime() - deadline > 0) {
                throw ErrorCode.REQUEST_TIMEOUT.refusal("the body took longer than the transfer-time limit of "
                        + Units.of(limits.transferTime()) + "; send it faster, or send a shorter list");
            }
        }
        return filled;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        ByteBuffer piece = nextPiece();
        if (piece == null) {
            return -1;
        }
        int count = Math.min(length, piece.remaining());
        piece.get(buffer, offset, count);
        return count;
    }

    @Override
    public int read() {
        ByteBuffer piece = nextPiece();
        return piece == null ? -1 : Byte.toUnsignedInt(piece.get());
    }

    private @Nullable ByteBuffer nextPiece() {
        while (!pieces.isEmpty() && !pieces.element().hasRemaining()) {
            budget.release(pieces.remove().capacity());
        }
        return pieces.peek();
    }
}
