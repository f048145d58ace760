package io.wordladder.http.admission;

import io.wordladder.guard.ErrorCode;
import io.wordladder.http.HttpSettings;
import java.io.IOException;
import java.io.InputStream;

/** Takes in a whole body before it is parsed. A slow upload then holds no more memory than the bytes that it has sent. */
final class BodyReceiver {
    private static final int FIRST_PIECE = 8 * 1024;
    private static final int LARGEST_PIECE = 256 * 1024;

    private BodyReceiver() {}

    static void checkSize(long bytes, HttpSettings settings) {
        if (bytes > settings.bodySize().toBytes()) {
            throw ErrorCode.BODY_TOO_LARGE.refusal(
                    "the body is past the body-size limit of " + HttpSettings.shown(settings.bodySize()) + "; "
                            + settings.wording().smallerBody());
        }
    }

    /** Reads the whole body. {@code announced} is its Content-Length, or -1 if it has none. */
    static Body receive(InputStream in, long announced, RequestBudget budget, HttpSettings settings)
            throws IOException {
        long deadline = System.nanoTime() + settings.transferTime().toNanos();
        Body body = new Body();
        for (boolean more = true; more; ) {
            long size = Math.min(Math.max(FIRST_PIECE, body.size()), LARGEST_PIECE);
            size = announced < 0 ? size : Math.min(size, announced - body.size());
            budget.reserveUpload(size);
            byte[] piece = new byte[(int) size];
            int filled = fill(piece, in, deadline, settings);
            body.add(piece, filled);
            checkSize(body.size(), settings);
            more = filled == size && body.size() != announced;
        }

        return body;
    }

    private static int fill(byte[] piece, InputStream body, long deadline, HttpSettings settings) throws IOException {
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
}
