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
 * @param isCut whether the reader has cut its lines at a separator
 */
record Table(Kind kind, @Nullable Row header, List<Row> rows, List<Row> headings, boolean isCut) {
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

    private static final Pattern MARKUP = Pattern.compile("(?i)<(\\?xml|!doctype|html)");
    private static final Pattern COUNT_OF_STEMS = Pattern.compile("(\\d{1,9})(\\s+#.*)?");

    /** A stem ends at its flags, at a tab, or at a field such as {@code po:noun}. */
    private static final Pattern END_OF_STEM = Pattern.compile("(?<!\\\\)/|\\t| [a-z]{2}:");

    static Table of(TextFile file, ListSettings settings) {
        String firstLine = Words.trim(file.lines().findFirst().orElse(""));
        if (MARKUP.matcher(firstLine).lookingAt()) {
            String remedy = "Export the words as CSV, or download the raw file.";
            throw new WordFileException(file.name(), 1, "this is XML or HTML, and no word file", remedy);
        }
        Table json = firstLine.isEmpty() ? null : JsonTable.of(file);
        if (json != null) {
            return json;
        }
        return isHunspell(file, firstLine) ? stems(file) : new TextTable(file, settings).read();
    }

    /** The row that a refusal shows. There must be one. */
    Row firstRow() {
        return header == null ? rows.get(0) : header;
    }

    /**
     * A spelling checker's {@code .dic} has the number of its entries, and then stems with flags, such as
     * {@code cold/MRS}.
     */
    private static boolean isHunspell(TextFile file, String firstLine) {
        Matcher count = COUNT_OF_STEMS.matcher(firstLine);
        if (!count.matches()) {
            return false;
        }
        long entries = file.lines().count() - 1;
        long withFlags = file.lines().filter(line -> line.indexOf('/') > 0).count();
        boolean fitsCount = Math.abs(Integer.parseInt(count.group(1)) - entries) <= entries / 10;
        return file.extension().equals("dic") || (fitsCount && withFlags > Math.max(1, entries / 10));
    }

    private static Table stems(TextFile file) {
        AffixFile affixes = file.affixes();
        List<Row> rows = new ArrayList<>();
        int number = 0;
        for (String line : file.text().lines().toList()) {
            number++;
            // A line that starts with a tab is a comment, such as a licence, and so has no stem.
            String stem = Words.trim(END_OF_STEM.split(line, 2)[0].replace("\\/", "/"));
            if (!stem.isEmpty() && !stem.startsWith("#") && (affixes == null || affixes.isWordByItself(line))) {
                rows.add(new Row(number, List.of(stem), null));
            }
        }
        // The first row is the count.
        return new Table(Kind.HUNSPELL, null, rows.subList(Math.min(1, rows.size()), rows.size()), List.of(), false);
    }
}
