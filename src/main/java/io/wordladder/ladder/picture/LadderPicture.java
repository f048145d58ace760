package io.wordladder.ladder.picture;

import io.wordladder.engine.Ladders;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.words.Language;
import io.wordladder.text.Plural;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** An SVG picture of shortest ladders. It brings its own background, so it reads on any page. */
public final class LadderPicture {
    private static final int MARGIN = 20;
    private static final int CAPTION_HEIGHT = 36;
    private static final int ROW_HEIGHT = 40;
    private static final int BOX_HEIGHT = 30;
    private static final int BOX_PADDING = 11;
    private static final int LINE_HEIGHT = 22;

    /** One line of a sentence, which ends at a space if it can. */
    private static final Pattern LINE = Pattern.compile(".{1,44}( |$)|.{1,44}", Pattern.DOTALL);

    /** The style of a tspan that is a line of text, and marks no letter. */
    private static final String PLAIN = "fill:#57606a;font-weight:normal;text-decoration:none";

    private static final String STYLE = """
            <style>
            text{font:16px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#1f2328;white-space:pre}
            g text{text-anchor:middle}
            tspan{fill:#c2410c;font-weight:bold;text-decoration:underline}
            rect{fill:#fff;stroke:#aab2bb}
            path{fill:none;stroke:#aab2bb;stroke-width:1.2}
            .picked rect{fill:#dbeafe;stroke:#1d4ed8;stroke-width:2}
            path.picked{stroke:#1d4ed8;stroke-width:3}
            </style>
            """;

    private final Layout layout;
    private final Language language;
    private final Map<String, Box> boxes = new HashMap<>();
    private final StringBuilder shapes = new StringBuilder();

    private record Box(int left, int width, int middle) {}

    private LadderPicture(Layout layout, Language language) {
        this.language = language;
        this.layout = layout;
    }

    /** Draws one column for each level, with the best ladder drawn strongly. */
    public static String of(Ladders ladders, Language language) {
        return new LadderPicture(new Layout(ladders.levels(), ladders.edges()), language).draw(ladders.path());
    }

    /** Shows a sentence that says why, broken into lines. */
    public static String ofNoLadder(Ends ends, String why) {
        List<String> lines = LINE.matcher(why).results().map(MatchResult::group).toList();
        StringBuilder text = new StringBuilder(
                "<desc>" + Lettering.escape(why) + "</desc>\n<text y=\"" + (MARGIN + CAPTION_HEIGHT / 2) + "\">");
        lines.forEach(line -> text.append("<tspan x=\"%s\" dy=\"%s\" style=\"%s\">%s</tspan>"
                .formatted(MARGIN, LINE_HEIGHT, PLAIN, Lettering.escape(line))));
        int width = 2 * MARGIN + lines.stream().mapToInt(Lettering::width).max().orElse(0);
        int height = 2 * MARGIN + CAPTION_HEIGHT / 2 + LINE_HEIGHT * lines.size();
        return document("No ladder from " + ends.begin() + " to " + ends.target(), width, height, text + "</text>\n");
    }

    private String draw(List<String> picked) {
        List<List<String>> columns = layout.columns();
        int rows = columns.stream().mapToInt(List::size).max().orElseThrow();
        int middle = MARGIN + CAPTION_HEIGHT + rows * ROW_HEIGHT / 2;
        // Tall columns need more room between them, or their moves run together.
        int gap = Math.min(200, 36 + 5 * rows);
        int left = MARGIN;
        for (List<String> column : columns) {
            int width = 2 * BOX_PADDING
                    + column.stream().mapToInt(Lettering::width).max().orElseThrow();
            for (String word : column) {
                boxes.put(word, new Box(left, width, middle + (int) (layout.height(word) * ROW_HEIGHT)));
            }
            left += width + gap;
        }
        for (List<String> column : columns) {
            column.forEach(word -> layout.before(word).forEach(from -> drawMove(from, word, "")));
        }
        for (int level = 0; level < columns.size(); level++) {
            String strong = picked.get(level);
            String previous = picked.get(Math.max(0, level - 1));
            if (level > 0) {
                drawMove(previous, strong, " class=\"picked\"");
            }
            for (String word : columns.get(level)) {
                boolean isPicked = word.equals(strong);
                drawWord(word, isPicked ? previous : nearestBefore(word), isPicked ? " class=\"picked\"" : "");
            }
        }
        int steps = picked.size() - 1;
        String caption = picked.get(0) + " to " + picked.get(steps) + " in " + Plural.of(steps, "step");
        return document(caption, left - gap + MARGIN, middle + rows * ROW_HEIGHT / 2 + MARGIN / 2, shapes);
    }

    /** A word can be reached by several moves; the flattest is the one that the eye follows. */
    private String nearestBefore(String word) {
        return Collections.min(
                layout.before(word),
                Comparator.comparingDouble(other -> Math.abs(layout.height(other) - layout.height(word))));
    }

    private void drawMove(String fromWord, String toWord, String attributes) {
        Box from = box(fromWord);
        Box to = box(toWord);
        int start = from.left() + from.width();
        int bend = (start + to.left()) / 2;
        String curve = "M%1$s %2$sC%3$s %2$s %3$s %5$s %4$s %5$s"
                .formatted(start, from.middle(), bend, to.left(), to.middle());
        shapes.append("<path%s d=\"%s\"/>\n".formatted(attributes, curve));
    }

    private void drawWord(String word, String previous, String attributes) {
        Box box = box(word);
        shapes.append("<g%s><rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"7\"/>"
                .formatted(attributes, box.left(), box.middle() - BOX_HEIGHT / 2, box.width(), BOX_HEIGHT));
        shapes.append("<text x=\"%s\" y=\"%s\">%s</text></g>\n"
                .formatted(box.left() + box.width() / 2, box.middle() + 5, Lettering.marked(language, previous, word)));
    }

    private Box box(String word) {
        return Objects.requireNonNull(boxes.get(word));
    }

    private static String document(String caption, int shapesWidth, int height, CharSequence shapes) {
        int width = Math.max(shapesWidth, Lettering.width(caption) + 2 * MARGIN);
        String title = Lettering.escape(caption);
        // Without the viewport, a phone that opens the picture would lay it out as a wide page, and shrink it.
        // Numbers are written with %s here and above, since %d would use the digits of the JVM's locale.
        return """
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s">
                <title>%3$s</title>
                <meta xmlns="http://www.w3.org/1999/xhtml" name="viewport" content="width=device-width, \
                initial-scale=1"/>
                %4$s<rect x="0.5" y="0.5" width="%5$s" height="%6$s" rx="10"/>
                <text x="%7$s" y="%8$s">%3$s</text>
                %9$s</svg>
                """.formatted(width, height, title, STYLE, width - 1, height - 1, MARGIN, MARGIN + 14, shapes);
    }
}
