package io.wordladder.web;

import static io.wordladder.web.errors.ErrorCode.REPLY_TOO_LARGE;

import io.wordladder.engine.model.HeapSize;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.RequestBudget;

/** Counts the words of one reply before its large parts are built. It refuses a reply that is past a limit. */
public final class ReplySize {
    /** The text of a word is shared, so a reply holds a reference and a share of the list or record around it. */
    private static final int BYTES_PER_REFERENCE = HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT;

    /** A word or an end of a move takes about this much while the picture is laid out and written. */
    private static final int BYTES_PER_DRAWN_WORD = 1_000;

    /** The HTML of a box on a sheet, in the several copies that writing the page makes. */
    private static final int BYTES_PER_BOX = 200;

    /** The same for a char of a clue or a note, which may be escaped as six. */
    private static final int BYTES_PER_PRINTED_CHAR = 36;

    private final Settings.Limits limits;
    private final RequestBudget budget = RequestBudget.current();
    private long words;

    public ReplySize(Settings.Limits limits) {
        this.limits = limits;
    }

    public void add(long moreWords) {
        words += moreWords;
        if (words > limits.replyWords()) {
            throw REPLY_TOO_LARGE.refusal("the reply would hold more words than the reply-words limit of "
                    + limits.replyWords() + "; ask for less at a time");
        }
        budget.reserveForReply(BYTES_PER_REFERENCE * moreWords);
        budget.spend(moreWords);
    }

    /** For so many entries in maps of clues. Their texts belong to the dictionary. */
    public void addClues(long clues) {
        budget.reserveForReply(2L * HeapSize.HASH_ENTRY * clues);
    }

    public void addPicture(long drawnWords) {
        if (drawnWords > limits.pictureWords()) {
            throw REPLY_TOO_LARGE.refusal(
                    "the picture would hold " + drawnWords + " words and ends of moves, past the picture-words"
                            + " limit of " + limits.pictureWords() + "; ask POST /ladder/graph for its words instead");
        }
        budget.reserveForReply(BYTES_PER_DRAWN_WORD * drawnWords);
        // Counting crossings compares the moves in pairs.
        budget.spend(drawnWords * drawnWords);
    }

    public void addSheet(long boxes, long chars) {
        long bytes = BYTES_PER_BOX * boxes + BYTES_PER_PRINTED_CHAR * chars;
        budget.reserveForReply(bytes);
        budget.spend(bytes);
    }
}
