package io.wordladder.dictionary.file;

import io.wordladder.guard.Quote;
import io.wordladder.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The row of a word file that names its columns.
 *
 * @param titleRows how many rows stand above it
 * @param columns their names, normalised; the first is {@code word}
 */
record Header(Line line, int titleRows, List<String> columns) {
    /** How many rows from the top it may stand, blank lines and comments aside. */
    private static final int NEAR_THE_TOP = 20;

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[^a-df-zA-DF-Z]*");

    /** Looks for a header among a file's first rows. */
    static @Nullable Header find(TextFile file, char separator) {
        boolean table = file.isNamedAsTable();
        List<Row> top = file.lines().stream()
                .filter(line -> Row.isSound(line, separator))
                .map(line -> Row.of(line, separator))
                .filter(row -> !row.cells().isEmpty())
                .limit(NEAR_THE_TOP)
                .toList();
        for (int index = 0; index < top.size(); index++) {
            Row row = top.get(index);
            // In a .txt file, "word" alone is a word.
            boolean names = row.cells().size() == 1
                    ? table
                    : !NUMBER.matcher(row.cell(1)).matches();
            if (names && Words.normalize(row.cell(0)).equals("word")) {
                List<String> columns =
                        row.cells().stream().map(Words::normalize).toList();
                Header header = new Header(row.line(), index, columns);
                header.checkColumns();
                header.checkTitle(table, top);
                return header;
            }
        }
        return null;
    }

    boolean givesRarity() {
        return columns.size() > 1 && columns.get(1).equals("rarity");
    }

    private void checkColumns() {
        // Read as counts, ranks would make the rarest words the commonest.
        if (!givesRarity() && (columns.indexOf("rank") == 1 || columns.contains("rarity"))) {
            String problem = "the second column, " + Quote.of(columns.get(1)) + ", would be read as a usage count";
            String remedy = "Keep two columns: word,count (higher is commoner) or word,rarity (1 to 5).";
            throw line.fault(problem, remedy);
        }
    }

    /** Taking a row for a header loses those above it, so none of them may look like an entry. */
    private void checkTitle(boolean table, List<Row> top) {
        String below = top.get(Math.min(titleRows + 1, top.size() - 1)).cell(0);
        for (Row above : top.subList(0, titleRows)) {
            String text = above.cell(0);
            boolean oneWord = above.cells().size() == 1 && text.codePoints().allMatch(Character::isLetter);
            boolean likeAnEntry = columns.size() == 1
                    ? oneWord && hasCapitals(text) == hasCapitals(below)
                    : !table && NUMBER.matcher(above.cell(1)).matches();
            if (likeAnEntry) {
                String problem =
                        "'word' could be a header under the title " + Quote.of(text) + ", or both could be words";
                String remedy = "If they are words, add a header as the first line. If not, remove the title.";
                throw line.fault(problem, remedy);
            }
        }
    }

    static boolean hasCapitals(String text) {
        return !text.equals(text.toLowerCase(Locale.ROOT));
    }
}
