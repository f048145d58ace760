package io.wordladder.puzzle;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.WordChecker;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hibernate.validator.constraints.CodePointLength;

/** The puzzles of a worksheet, and its title. */
public class WorksheetRequest extends SeriesRequest {
    /** The heading of the sheet. The default is Word Ladders. */
    @CodePointLength(max = 200)
    @Schema(example = "Room 12", maxLength = 200)
    public String title = "";

    @Override
    protected String defaultDictionary() {
        return "en-us";
    }

    @Override
    int usualPageSize() {
        return 6;
    }

    /** Also vetoes the words for drink, drugs and guns, except those that the teacher has given as ends. */
    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        Dictionary named = namedList();
        if (named != null && !showHidden) {
            Set<String> unfit = new TreeSet<>(named.notForSchool().get());
            ends.forEach(end -> unfit.remove(named.language().key(end)));
            veto = checker.words(
                    "veto", Stream.concat(veto.stream(), unfit.stream()).toList());
        }
    }
}
