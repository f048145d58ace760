package io.wordladder.sheet;

import io.wordladder.engine.words.Language;
import java.util.ArrayList;
import java.util.List;

/**
 * One move of a ladder, as a child sees it in boxes.
 *
 * @param above the letters of the word before the move
 * @param below the letters of the word after it
 * @param place the index of the letter that is changed, added or removed
 */
record Step(List<String> above, List<String> below, int place) {
    static Step of(String above, String below, Language language) {
        return new Step(
                language.lettersForBoxes(above),
                language.lettersForBoxes(below),
                language.firstDifference(above, below));
    }

    boolean removes() {
        return below.size() < above.size();
    }

    boolean adds() {
        return below.size() > above.size();
    }

    /** Whether a letter that stays is written differently, which happens in a language that ignores accents. */
    boolean movesAnAccent() {
        List<String> before = new ArrayList<>(above);
        List<String> after = new ArrayList<>(below);
        if (!adds()) {
            before.remove(place);
        }
        if (!removes()) {
            after.remove(place);
        }
        return !before.equals(after);
    }
}
