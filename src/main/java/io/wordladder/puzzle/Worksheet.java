package io.wordladder.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.words.Language;
import io.wordladder.text.Quote;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.util.HtmlUtils;

/**
 * One HTML page of puzzles and their answer key, which needs no script and no other file.
 *
 * @param ladders each puzzle's solution
 * @param source names the list and the seed, for the foot of the key
 * @param isUnwanted tells the words that must not stand in the instruction's example
 */
public record Worksheet(
        String title, List<List<String>> ladders, Language language, String source, Predicate<String> isUnwanted) {
    /** The first of these moves that gives no answer away is the instruction's example. */
    private static final List<List<String>> EXAMPLES = List.of(
            List.of("cat", "hat"),
            List.of("sun", "run"),
            List.of("pen", "pin"),
            List.of("fish", "dish"),
            List.of("house", "mouse"),
            List.of("abc", "abd"));

    // In millimetres. The width and the height fit both A4 and Letter, and the height leaves room for the heading.
    private static final double PAGE_WIDTH = 176;
    private static final double GRID_HEIGHT = 180;
    private static final double LARGEST_BOX = 15;
    private static final double SMALLEST_BOX_SIDE_BY_SIDE = 10;

    /** What a grid takes in width beside its boxes: its rails, and the gap to the next. */
    private static final double GRID_MARGINS = 8;

    private static final String STYLE = readStyle();

    public String toHtml() {
        StringBuilder puzzles = new StringBuilder();
        StringBuilder answers = new StringBuilder();
        for (int i = 0; i < ladders.size(); i++) {
            puzzles.append("<div class=\"puzzle\"><h2>%s</h2>%s</div>\n".formatted(i + 1, grid(ladders.get(i))));
            answers.append("<li>%s</li>\n".formatted(answer(ladders.get(i))));
        }
        List<String> example = example();
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="UTF-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>%1$s</title>
            <style>
            %2$s</style>
            </head>
            <body>
            <header>
            <p class="name"><span>Name</span><span>Date</span></p>
            <h1 dir="auto">%1$s</h1>
            <p class="how">Climb down each ladder by changing only the letter in the shaded box to make a new word, as
            <span class="move">%3$s</span> becomes <span class="move">%4$s</span>.</p>
            </header>
            <main>
            %5$s</main>
            <section class="key">
            <h1>Answer key</h1>
            <ol>
            %6$s</ol>
            <footer>%7$s</footer>
            </section>
            </body>
            </html>
            """.formatted(
                        escape(title),
                        STYLE,
                        exampleBoxes(example.get(0), -1),
                        exampleBoxes(example.get(1), Language.NONE.firstDifference(example.get(0), example.get(1))),
                        puzzles,
                        answers,
                        escape(source));
    }

    private String grid(List<String> ladder) {
        int letters = language.length(ladder.get(0));
        StringBuilder grid = new StringBuilder(String.format(
                Locale.ROOT, "<table%s style=\"--box:%.2fmm\">", direction(ladder), boxSize(letters, ladder.size())));
        for (int row = 0; row < ladder.size(); row++) {
            boolean given = row == 0 || row == ladder.size() - 1;
            List<String> shown = given ? language.lettersForBoxes(ladder.get(row)) : Collections.nCopies(letters, "");
            int changed = row == 0 ? -1 : language.firstDifference(ladder.get(row - 1), ladder.get(row));
            grid.append("<tr>").append(boxes("td", shown, changed)).append("</tr>");
        }
        return grid.append("</table>").toString();
    }

    /** Puts as many grids side by side as leave a box large enough to write in. A grid must always fit on one page. */
    private static double boxSize(int letters, int rows) {
        IntToDoubleFunction across = grids -> (PAGE_WIDTH / grids - GRID_MARGINS) / letters;
        int grids = across.applyAsDouble(3) >= SMALLEST_BOX_SIDE_BY_SIDE + 2
                ? 3
                : across.applyAsDouble(2) >= SMALLEST_BOX_SIDE_BY_SIDE ? 2 : 1;
        return Math.min(LARGEST_BOX, Math.min(across.applyAsDouble(grids), GRID_HEIGHT / rows));
    }

    private String answer(List<String> ladder) {
        return ladder.stream()
                .map(word -> "<bdi>" + escape(word) + "</bdi>")
                .collect(Collectors.joining(
                        isRightToLeft(ladder) ? " ← " : " → ", "<span" + direction(ladder) + ">", "</span>"));
    }

    private List<String> example() {
        Set<String> answers = ladders.stream().flatMap(List::stream).collect(Collectors.toSet());
        return EXAMPLES.stream()
                .filter(move -> move.stream().noneMatch(isUnwanted.or(answers::contains)))
                .findFirst()
                .orElse(EXAMPLES.get(EXAMPLES.size() - 1));
    }

    private static String exampleBoxes(String word, int changed) {
        return boxes("b", Language.NONE.lettersForBoxes(word), changed);
    }

    private static String boxes(String element, List<String> letters, int changed) {
        return IntStream.range(0, letters.size())
                .mapToObj(i -> "<%s%s>%s</%1$s>"
                        .formatted(element, i == changed ? " class=\"changes\"" : "", escape(letters.get(i))))
                .collect(Collectors.joining());
    }

    /** The attributes for an element that holds a ladder's words. A language's tag has only letters, digits and hyphens. */
    private String direction(List<String> ladder) {
        return (isRightToLeft(ladder) ? " dir=\"rtl\"" : "")
                + (language.isSet() ? " lang=\"" + language.tag() + "\"" : "");
    }

    private static boolean isRightToLeft(List<String> ladder) {
        return !new Bidi(ladder.get(0), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    private static String escape(String text) {
        return HtmlUtils.htmlEscape(Quote.printable(text), UTF_8.name());
    }

    private static String readStyle() {
        try {
            return new ClassPathResource("worksheet.css").getContentAsString(UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
