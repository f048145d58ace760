package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Chooses the character that parts the cells of a text. */
final class Separators {
    /** The separator of a text that has one cell on each line. No text holds this char. */
    static final char NONE = 0;

    private static final Pattern QUOTED = Pattern.compile("(?<![^\\s,;|])\"(?:[^\"]++|\"\")*+\"");
    private static final Pattern COMMA_IN_A_NUMBER = Pattern.compile("(?<=\\d),(?=\\d)");
    private static final Pattern EMPTY_CELLS_AT_THE_ENDS = Pattern.compile("^[,;|]++|(?<![,;|])[,;|]++$");

    private Separators() {}

    /**
     * Of tab, comma, semicolon and bar, the one that most lines have, if over half do. On a tie it is the tab, or else
     * the one that comes first in the text. Failing those, it is the space, if half of the lines have one.
     */
    static char of(String text) {
        List<String> lines = QUOTED.matcher(text)
                .replaceAll("q")
                .lines()
                .map(Separators::withoutOtherMarks)
                .filter(line -> !line.isEmpty() && !TextTable.isHeading(line))
                .filter(line -> !line.startsWith("#"))
                .toList();
        String unquoted = String.join("\n", lines);
        List<Character> marks = new ArrayList<>(List.of('\t', ',', ';', '|'));
        marks.subList(1, marks.size()).sort(Comparator.comparingInt(mark -> unquoted.indexOf(mark)));
        char best = NONE;
        double bestShare = 0.5;
        for (char mark : marks) {
            double share = Share.of(lines, line -> line.indexOf(mark) >= 0);
            if (share > bestShare) {
                best = mark;
                bestShare = share;
            }
        }
        return best == NONE && Share.of(lines, line -> line.contains(" ")) >= 0.5 ? ' ' : best;
    }

    /** Takes out the marks that part no cells: those at the line's ends, and the comma in "cat 1,234". */
    private static String withoutOtherMarks(String line) {
        String text = EMPTY_CELLS_AT_THE_ENDS.matcher(Words.trim(line)).replaceAll("");
        return text.contains(" ") || text.contains(";")
                ? COMMA_IN_A_NUMBER.matcher(text).replaceAll("")
                : text;
    }
}
