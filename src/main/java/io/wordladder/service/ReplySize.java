package io.wordladder.service;

import static io.wordladder.guard.ErrorCode.REPLY_TOO_LARGE;

import io.wordladder.guard.Budget;
import io.wordladder.guard.HeapSize;
import io.wordladder.search.RankedLadders;
import io.wordladder.search.ShortestLadders;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.settings.Settings;

/** Counts the words of one reply before its large parts are built. It refuses a reply that is past a limit. */
final class ReplySize {
    /** The text of a word is shared, so a reply holds a reference and a share of the list or record around it. */
    private static final int BYTES_PER_REFERENCE = HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT;

    /** A word or an end of a move takes about this much while the picture is laid out and written. */
    private static final int BYTES_PER_DRAWN_WORD = 1_000;

    private final Settings.Limits limits;
    private final Budget budget;
    private long words;

    ReplySize(Settings.Limits limits, Budget budget) {
        this.limits = limits;
        this.budget = budget;
    }

    LadderReply add(LadderReply reply) {
        add(reply.path().size()
                + (reply.rareWords() == null ? 0L : reply.rareWords().size()));
        return reply;
    }

    void add(long moreWords) {
        words += moreWords;
        if (words > limits.replyWords()) {
            throw REPLY_TOO_LARGE.refusal("the reply would hold more words than the reply-words limit of "
                    + limits.replyWords() + "; ask for less at a time");
        }
        budget.reserve(BYTES_PER_REFERENCE * moreWords);
        budget.spend(moreWords);
    }

    void addPicture(long drawnWords) {
        if (drawnWords > limits.pictureWords()) {
            throw REPLY_TOO_LARGE.refusal(
                    "the picture would hold " + drawnWords + " words and ends of moves, past the picture-words"
                            + " limit of " + limits.pictureWords() + "; ask POST /ladder/graph for its words instead");
        }
        budget.reserve(BYTES_PER_DRAWN_WORD * drawnWords);
        // Counting crossings compares the moves in pairs.
        budget.spend(drawnWords * drawnWords);
    }

    RankedLadders rank(ShortestLadders ladders) {
        return RankedLadders.of(ladders.graph(), limits.countDigits())
                .orElseThrow(
                        () -> REPLY_TOO_LARGE.refusal("the count of ladders is longer than the count-digits limit of "
                                + limits.countDigits() + "; ask /ladder for one of them"));
    }
}
