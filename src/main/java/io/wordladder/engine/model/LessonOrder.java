package io.wordladder.engine.model;

import java.util.List;

/**
 * The lesson that a teacher asks for.
 *
 * @param practice distinct words, which are legal whatever the list and the rules say
 * @param steps the most moves in a ladder
 * @param rules which words may be fillers: the rungs that are not practice words
 * @param veto further words that may not
 */
public record LessonOrder(
        List<String> practice, int steps, Rules rules, List<String> veto, Wording wording, String seed) {
    /** What the planner must know of words beyond their letters. */
    public interface Wording {
        /** Whether a filler may stand at the top of a ladder, where it is shown. */
        boolean mayStart(String filler);

        /** Whether a filler may stand lower down, where the child must write it. */
        boolean mayBeWritten(String filler);

        /** Whether the word on one rung leaves nothing to work out on the next. */
        boolean isCopied(String above, String below);

        /** Whether the clue of a word holds another word. */
        boolean isInClueOf(String word, String other);
    }
}
