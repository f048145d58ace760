package io.wordladder.sheet;

import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Run;
import java.util.ArrayList;
import java.util.List;

/**
 * One move of a ladder, as a child sees it in boxes.
 *
 * @param above the letters of the word before the move
 * @param below the letters of the word after it
 */
public record Step(List<String> above, List<String> below, Run run) {
    public static Step of(String above, String below, Language language) {
        return new Step(
                language.lettersForBoxes(above),
                language.lettersForBoxes(below),
                Run.betweenAllSigns(above, below, language));
    }

    /** Whether a letter that stays is written differently, which happens in a language that ignores accents. */
    public boolean movesAnAccent() {
        List<String> before = new ArrayList<>(above);
        List<String> after = new ArrayList<>(below);
        before.subList(run.start(), run.start() + run.removed()).clear();
        after.subList(run.start(), run.start() + run.added()).clear();
        return !before.equals(after);
    }
}
