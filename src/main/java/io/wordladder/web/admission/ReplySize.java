package io.wordladder.web.admission;

import static io.wordladder.web.errors.ErrorCode.REPLY_TOO_LARGE;

import io.wordladder.engine.model.HeapSize;
import java.util.List;

/** Counts the parts of one request's reply before they are built, and refuses a reply that is past a limit. */
public final class ReplySize {

    /** The text of a word is shared, so a reply holds a reference and a share of the list or record around it. */
    private static final int BYTES_PER_WORD = HeapSize.LIST_ENTRY + HeapSize.SMALL_OBJECT;

    /** A word or an end of a move takes about this much while the picture is laid out and written. */
    private static final int BYTES_PER_DRAWN_WORD = 1_000;

    /** The HTML of a box on a sheet, in the several copies that writing the page makes. */
    private static final int BYTES_PER_BOX = 200;

    /** The same for a char of a clue or a note, which may be escaped as six. */
    private static final int BYTES_PER_PRINTED_CHAR = 36;

    private final RequestBudget budget;
    private long wordsSoFar;

    ReplySize(RequestBudget budget) {
        this.budget = budget;
    }

    public void addWords(long words) {
        int limit = budget.capacity.limits.replyWords();
        wordsSoFar += words;
        if (wordsSoFar > limit) {
            throw REPLY_TOO_LARGE.refusal("the reply would hold more words than the reply-words limit of " + limit
                    + "; ask for less at a time");
        }
        addBytes(BYTES_PER_WORD * words);
        budget.spend(words);
    }

    /** For a map with the clues of so many words. The texts of the clues belong to the dictionary. */
    public void addClues(int words) {
        addBytes(2L * HeapSize.HASH_ENTRY * (words + 1));
    }

    /** For a sentence about some words. */
    public void addNote(List<String> words, String sentence) {
        addBytes(bytesOfNote(words, sentence));
    }

    /** The heap that a sentence about some words holds. */
    public static long bytesOfNote(List<String> words, String sentence) {
        return 3L * HeapSize.SMALL_OBJECT + HeapSize.ofTexts(words) + HeapSize.ofText(sentence);
    }

    public void addPicture(long drawnWords) {
        int limit = budget.capacity.limits.pictureWords();
        if (drawnWords > limit) {
            throw REPLY_TOO_LARGE.refusal("the picture would hold " + drawnWords + " words and ends of moves, past the"
                    + " picture-words limit of " + limit + "; ask POST /ladder/graph for its words instead");
        }
        addBytes(BYTES_PER_DRAWN_WORD * drawnWords);
        // Counting crossings compares the moves in pairs.
        budget.spend(drawnWords * drawnWords);
    }

    public void addSheet(long boxes, long chars) {
        long bytes = BYTES_PER_BOX * boxes + BYTES_PER_PRINTED_CHAR * chars;
        addBytes(bytes);
        budget.spend(bytes);
    }

    /** If these could never fit, it is the reply that is too large, whatever the body was. */
    void addBytes(long bytes) {
        budget.reserve(bytes, REPLY_TOO_LARGE);
    }
}
