package io.wordladder.web.admission;

import static io.wordladder.web.errors.ErrorCode.REPLY_TOO_LARGE;

import io.wordladder.engine.model.HeapSize;

/** Counts the parts of the current request's reply before they are built, and refuses a reply that is past a limit. */
public final class ReplySize {

    /** The text of a word is shared, so a reply holds a reference and a share of the list or record around it. */
    private static final int BYTES_PER_WORD = HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT;

    /** A word or an end of a move takes about this much while the picture is laid out and written. */
    private static final int BYTES_PER_DRAWN_WORD = 1_000;

    /** The HTML of a box on a sheet, in the several copies that writing the page makes. */
    private static final int BYTES_PER_BOX = 200;

    /** The same for a char of a clue or a note, which may be escaped as six. */
    private static final int BYTES_PER_PRINTED_CHAR = 36;

    private ReplySize() {}

    public static void addWords(long words) {
        RequestBudget budget = RequestBudget.current();
        int limit = budget.capacity.limits.replyWords();
        budget.replyWords += words;
        if (budget.replyWords > limit) {
            throw REPLY_TOO_LARGE.refusal("the reply would hold more words than the reply-words limit of " + limit
                    + "; ask for less at a time");
        }
        addBytes(BYTES_PER_WORD * words);
        budget.spend(words);
    }

    public static void addPicture(long drawnWords) {
        RequestBudget budget = RequestBudget.current();
        int limit = budget.capacity.limits.pictureWords();
        if (drawnWords > limit) {
            throw REPLY_TOO_LARGE.refusal("the picture would hold " + drawnWords + " words and ends of moves, past the"
                    + " picture-words limit of " + limit + "; ask POST /ladder/graph for its words instead");
        }
        addBytes(BYTES_PER_DRAWN_WORD * drawnWords);
        // Counting crossings compares the moves in pairs.
        budget.spend(drawnWords * drawnWords);
    }

    public static void addSheet(long boxes, long chars) {
        long bytes = BYTES_PER_BOX * boxes + BYTES_PER_PRINTED_CHAR * chars;
        addBytes(bytes);
        RequestBudget.current().spend(bytes);
    }

    /** If these could never fit, it is the reply that is too large, whatever the body was. */
    public static void addBytes(long bytes) {
        RequestBudget.current().reserve(bytes, REPLY_TOO_LARGE);
    }
}
