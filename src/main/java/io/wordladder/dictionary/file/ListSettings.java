package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the operator wants one list to be read and edited. Each setting is null if it is not given.
 *
 * @param wordColumn a column's name, its number from 1, or "all"
 * @param editFiles the file that each of the settings {@link #EDITS} names, if it is given
 */
public record ListSettings(
        String name,
        Language language,
        @Nullable Ranking ranking,
        @Nullable Bands bands,
        @Nullable String wordColumn,
        Map<String, Path> editFiles) {

    /** The settings that name a file, in the order in which they apply. */
    public static final List<String> EDITS = List.of("spelling", "remove", "add", "hide");

    public ListSettings withoutWordColumn() {
        return new ListSettings(name, language, ranking, bands, null, editFiles);
    }

    /** The whole name of one of this list's settings. Spring needs brackets around a name beyond ASCII. */
    public String key(String property) {
        String key = Quote.printable(name) + "." + property;
        return "ladder.dictionaries" + (Words.isLowerCaseAscii(name) ? "." + key : "[" + key + "]");
    }

    /** A warning for the start-up line, with the setting that would help. */
    public String warning(String problem, String property, String value) {
        return problem + "; set " + key(property) + " to " + value;
    }

    /** Refuses a file that could be read in two ways, and shows a row of it. The advice follows "Set word-column". */
    WordFileException inDoubt(TextFile file, Row row, String problem, String advice) {
        String remedy = "Set " + key("word-column") + " " + advice + ".";
        return new WordFileException(
                        file.name(), row.line(), problem + ". This row has the cells " + row.numberedCells(), remedy)
                .inDoubt();
    }
}
