package io.wordladder.web.reply;

import io.wordladder.engine.Budget;
import io.wordladder.engine.RankedLadders;
import io.wordladder.engine.ShortestLadders;
import io.wordladder.service.Settings;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.Refusal;

/** Holds one reply to its limits and its request's budget, before the large parts are built. */
public final class ReplySize {

    private static final int BYTES_PER_WORD = 32;
    private static final int BYTES_PER_DRAWN_WORD = 1_000;

    private final Settings.Limits limits;
    private final Budget budget;
    private long words;

    public ReplySize(Settings.Limits limits, Budget budget) {
        this.limits = limits;
        this.budget = budget;
    }

    public void add(long moreWords) {
        words += moreWords;
        if (words > limits.replyWords()) {
            throw tooLarge("the reply would hold more words than the reply-words limit of " + limits.replyWords()
                    + "; ask for less at a time");
        }
        budget.reserve(BYTES_PER_WORD * moreWords);
        budget.spend(moreWords);
    }

    public void addPicture(long drawnWords) {
        if (drawnWords > limits.pictureWords()) {
            throw tooLarge("the picture would hold " + drawnWords + " words and ends of moves, past the picture-words"
                    + " limit of " + limits.pictureWords() + "; lower maxRarity, or ask /ladder/graph");
        }
        budget.reserve(BYTES_PER_DRAWN_WORD * drawnWords);
        // Counting crossings compares the moves in pairs.
        budget.spend(drawnWords * drawnWords);
    }

    RankedLadders rank(ShortestLadders ladders) {
        return RankedLadders.of(ladders.graph(), limits.countDigits())
                .orElseThrow(() -> tooLarge("the count of ladders is longer than the count-digits limit of "
                        + limits.countDigits() + "; ask /ladder for one of them"));
    }

    private static Refusal tooLarge(String detail) {
        return new Refusal(Code.REPLY_TOO_LARGE, detail);
    }
}
