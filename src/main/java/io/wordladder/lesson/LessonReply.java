package io.wordladder.lesson;

import io.wordladder.dictionary.Unused;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Ladders that make a child write each practice word.
 *
 * @param practice The words that were taken from the text, in their order, as the sheet spells them.
 * @param ignored Each piece of the text that has a letter and was passed over, such as a heading.
 * @param ladders Each ends in a practice word, and may pass through others.
 * @param unused The practice words that are on no ladder.
 * @param seed The seed that gives this lesson again.
 * @param dictionary The named list that gave the other rungs; left out for your own list.
 */
public record LessonReply(
        List<String> practice,
        List<String> ignored,
        List<LessonLadder> ladders,
        List<Unused> unused,
        String seed,
        @Nullable String dictionary) {
    /**
     * One ladder of a lesson.
     *
     * @param path Its words. The child is shown the first, and writes the others.
     * @param moves One sentence for each move, as the sheet prints it.
     * @param clues The clue of each word after the first that has one.
     */
    public record LessonLadder(List<String> path, List<String> moves, Map<String, String> clues) {}
}
