package io.wordladder.web.admission;

import io.wordladder.text.Units;
import io.wordladder.web.errors.ErrorCode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A body that has arrived whole before it is parsed, so that a slow upload holds no core, and no more memory than it
 * has sent.
 */
public final class ReceivedBody implements AutoCloseable {

    private static final int FIRST_PIECE = 8 * 1024;
    private static final int LARGEST_PIECE = 256 * 1024;

    private final List<InputStream> pieces = new ArrayList<>(1);
    private final RequestBudget budget;
    private long reserved;

    /**
     * Reads the whole body, and waits for a core if it is large. {@code announced} is its Content-Length, or -1 if it
     * has none.
     */
    public ReceivedBody(InputStream in, long announced, RequestBudget budget) throws IOException {
        this.budget = budget;
        long deadline =
                System.nanoTime() + budget.capacity.limits.transferTime().toNanos();
        long received = 0;
        // Only the last piece is not filled.
        while (received == reserved && received != announced) {
            long size = Math.min(Math.max(FIRST_PIECE, received), LARGEST_PIECE);
            size = announced < 0 ? size : Math.min(size, announced - received);
            reserved += size;
            budget.capacity.checkBodySize(received, reserved);
            if (!budget.tryReserveUpload(size)) {
                pieces.clear();
                throw budget.refuseUpload();
            }
            received += readPiece(in, new byte[(int) size], deadline);
        }
        budget.capacity.checkBodySize(received, reserved);
        budget.uploadHasEnded(received);
    }

    private int readPiece(InputStream in, byte[] piece, long deadline) throws IOException {
        int filled = 0;
        while (filled < piece.length) {
            int read = in.read(piece, filled, piece.length - filled);
            if (System.nanoTime() - deadline > 0) {
                throw ErrorCode.REQUEST_TIMEOUT.refusal("the body took longer than the transfer-time limit of "
                        + Units.of(budget.capacity.limits.transferTime()) + "; send it faster, or send a shorter list");
            }
            if (read < 0) {
                break;
            }
            filled += read;
        }
        pieces.add(new ByteArrayInputStream(piece, 0, filled));
        return filled;
    }

    /** It can be read once. */
    public InputStream stream() {
        return new SequenceInputStream(Collections.enumeration(pieces));
    }

    @Override
    public void close() {
        budget.release(reserved);
    }
}
