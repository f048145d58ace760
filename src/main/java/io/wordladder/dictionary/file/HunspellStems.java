package io.wordladder.dictionary.file;

import io.wordladder.dictionary.file.Item.Entry;
import io.wordladder.engine.words.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A spelling checker's {@code .dic} file: the number of entries, and then stems with flags, such as {@code cold/MRS}.
 */
final class HunspellStems {
    private static final Pattern COUNT = Pattern.compile("(\\d{1,9})(\\s+#.*)?");

    /** A stem ends at its flags, at a tab, or at a field such as {@code po:noun}. */
    private static final Pattern END_OF_STEM = Pattern.compile("(?<!\\\\)/|\\t| [a-z]{2}:");

    private HunspellStems() {}

    /** Returns null for any other file. */
    static @Nullable Layout<Line> layout(TextFile file) {
        List<Line> lines = file.lines();
        Matcher count = COUNT.matcher(lines.isEmpty() ? "" : lines.get(0).text());
        if (!count.matches()) {
            return null;
        }
        int entries = lines.size() - 1;
        boolean countFits = Math.abs(Integer.parseInt(count.group(1)) - entries) <= entries / 10;
        long flagged =
                lines.stream().filter(line -> line.text().indexOf('/') > 0).count();
        if (!file.extension().equals("dic") && !(countFits && flagged > Math.max(1, entries / 10))) {
            return null;
        }
        // A line that starts with a tab is a comment, such as a licence.
        Set<String> comments = file.text()
                .lines()
                .filter(raw -> raw.startsWith("\t"))
                .map(Words::trim)
                .collect(Collectors.toSet());
        AffixFile affixes = file.affixes();
        return new Layout<>(lines.subList(1, lines.size()), line -> {
            String stem = END_OF_STEM.split(line.text(), 2)[0].replace("\\/", "/");
            boolean isWord = !stem.isEmpty()
                    && !comments.contains(line.text())
                    && (affixes == null || affixes.isWordByItself(line.text()));
            return isWord ? new Entry(line, stem, null) : null;
        });
    }
}
