package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What every word file becomes.
 *
 * @param header the row that names the columns, if there is one
 * @param headings rows such as "Week 2", which are entries only where a number follows each word
 */
record Table(Kind kind, @Nullable Row header, List<Row> rows, List<Row> headings) {
    enum Kind {
        TEXT("text"),
        /** Text whose cells are parted by spaces or tabs, and so may be the words of a sentence. */
        SPACED_TEXT("text"),
        /** Text whose lines began with 1., 2. and so on. */
        NUMBERED_TEXT("a numbered list"),
        JSON("JSON"),
        HUNSPELL("Hunspell stems");

        final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*<(\\?xml|!doctype|html)");
    private static final Pattern COUNT_OF_STEMS = Pattern.compile("(\\d{1,9})(\\s+#.*)?");

    /** A stem ends at its flags, at a tab, or at a field such as {@code po:noun}. */
    private static final Pattern END_OF_STEM = Pattern.compile("(?<!\\\\)/|\\t| [a-z]{2}:");

    static Table of(TextFile file, ListSettings settings) {
        if (!file.lines().isEmpty()
                && MARKUP.matcher(file.lines().get(0).text()).lookingAt()) {
            String remedy = "Export the words as CSV, or download the raw file.";
            throw new WordFileException(
                    file.name(), file.lines().get(0).number(), "this is XML or HTML, and no word file", remedy);
        }
        Table json = JsonTable.of(file);
        return json != null ? json : isHunspell(file) ? stems(file) : new TextTable(file, settings).read();
    }

    /**
     * A spelling checker's {@code .dic} has the number of its entries, and then stems with flags, such as
     * {@code cold/MRS}.
     */
    private static boolean isHunspell(TextFile file) {
        List<TextFile.Line> lines = file.lines();
        Matcher count = COUNT_OF_STEMS.matcher(
                lines.isEmpty() ? "" : Words.trim(lines.get(0).text()));
        if (!count.matches()) {
            return false;
        }
        int entries = lines.size() - 1;
        long withFlags =
                lines.stream().filter(line -> line.text().indexOf('/') > 0).count();
        boolean fitsCount = Math.abs(Integer.parseInt(count.group(1)) - entries) <= entries / 10;
        return file.extension().equals("dic") || (fitsCount && withFlags > Math.max(1, entries / 10));
    }

    private static Table stems(TextFile file) {
        AffixFile affixes = file.affixes();
        List<Row> rows = new ArrayList<>();
        for (TextFile.Line line : file.lines().subList(1, file.lines().size())) {
            // A line that starts with a tab is a comment, such as a licence, and so has no stem.
            String stem = Words.trim(END_OF_STEM.split(line.text(), 2)[0].replace("\\/", "/"));
            if (!stem.isEmpty() && (affixes == null || affixes.isWordByItself(line.text()))) {
                rows.add(new Row(line.number(), List.of(stem)));
            }
        }
        return new Table(Kind.HUNSPELL, null, rows, List.of());
    }
}
