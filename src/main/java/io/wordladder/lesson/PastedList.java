package io.wordladder.lesson;

import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the words in a list as a teacher pastes it. It goes by the text's structure. Notes in brackets and labels
 * before a colon are dropped, and each line is cut into cells. A line whose cells are mostly phrases is a heading or a
 * sentence.
 *
 * @param words as they were typed, in their order
 * @param ignored each other piece of the text that has a letter
 */
record PastedList(List<String> words, List<String> ignored) {
    /** A part of the text, and where it starts. */
    private record Piece(int start, String text) {
        List<Piece> matches(Pattern pattern) {
            return pattern.matcher(text)
                    .results()
                    .map(found -> new Piece(start + found.start(), found.group()))
                    .toList();
        }

        /** The parts between the matches, without those that have no letter. */
        List<Piece> split(Pattern between) {
            List<Piece> parts = new ArrayList<>();
            int from = 0;
            for (Piece match : matches(between)) {
                parts.add(new Piece(start + from, text.substring(from, match.start - start)));
                from = match.end() - start;
            }
            parts.add(new Piece(start + from, text.substring(from)));
            return parts.stream()
                    .filter(part -> LETTER.matcher(part.text).find())
                    .toList();
        }

        int end() {
            return start + text.length();
        }
    }

    /** With fewer words than this, the text is read again, and its doubtful cells are taken for words too. */
    private static final int FEWEST_SURE_WORDS = 3;

    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]{0,300}+\\)|\\[[^\\[\\]]{0,300}+]");
    private static final Pattern COLON = Pattern.compile("[:：]");

    /** "1.", "2)", "#3", "a)", "iv.", a bullet, or the "o" that a word processor writes for a hollow one. */
    private static final String NUMBERING =
            "(?<!\\S)#?\\p{Nd}{1,3}+[.)](?!\\d)|(?<!\\S)(?:[a-z]|[ivx]{2,4})[.)](?=\\h++\\S)"
                    + "|^\\h*+(?:#?\\p{Nd}{1,3}+\\h|o\\t)|[•·☐☑\\p{Co}\\p{InGeometricShapes}\\p{InDingbats}]";

    private static final Pattern NUMBERED = Pattern.compile("\\h*+(?:" + NUMBERING + ")");

    /** A label may have run into a line of words, as when a table is copied. */
    private static final String AROUND_A_LABEL =
            "(?<=\\p{Ll})\\h(?=(?:Challenge|Bonus|Review) [Ww]ord)|(?<=(?:Challenge|Bonus|Review) [Ww]ords)\\h";

    private static final Pattern DASH = Pattern.compile("\\h[/\\p{Pd}=]++\\h");
    private static final String BETWEEN_SENTENCES = "(?<=\\p{L}{2}[.!?])\\h(?=\\p{Lu})";
    private static final String SEPARATOR = "[,;、，；|\\t]|\\h{2,}+|(?<=\\p{L}{2})/(?=\\p{L}{2})";
    private static final Pattern CELL_BREAK =
            Pattern.compile(String.join("|", NUMBERING, SEPARATOR, DASH.pattern(), BETWEEN_SENTENCES, AROUND_A_LABEL));
    private static final Pattern LAST_AND = Pattern.compile("\\hand\\h(?=\\S++\\h*+$)|^\\h*+and\\h");
    private static final Pattern TOKEN = Pattern.compile("(?U)\\S++");

    /** A word with the marks around it, which are not part of it. */
    private static final Pattern WORD = Pattern.compile("[*#\"“„«¿¡'‘(]*+"
            + "(\\p{L}[\\p{L}\\p{M}\\p{Cf}]*+(?:['’-][\\p{L}\\p{M}]++)*+(?:(?<=s)['’])?+)"
            + "['’.…!?*\"“”»。)]*+");

    /** {@code isEasyWord} tells a short word from a spelling pattern, such as ai. */
    static PastedList read(String text, Predicate<String> isEasyWord) {
        // Blanking the notes out leaves every other piece where it is.
        Piece whole = new Piece(
                0,
                BRACKETS.matcher(text)
                        .replaceAll(note -> "\t".repeat(note.group().length())));
        List<Piece> words = wordsOf(whole, isEasyWord, Cell.Kind.WORDS);
        if (words.size() < FEWEST_SURE_WORDS) {
            words = wordsOf(whole, isEasyWord, Cell.Kind.DOUBTFUL);
        }
        List<String> ignored = new ArrayList<>();
        int from = 0;
        for (Piece word : words) {
            addLines(text.substring(from, word.start()), ignored);
            from = word.end();
        }
        addLines(text.substring(from), ignored);
        return new PastedList(words.stream().map(Piece::text).toList(), List.copyOf(ignored));
    }

    private static void addLines(String gap, List<String> ignored) {
        for (Piece line : new Piece(0, gap).split(LINE_BREAK)) {
            ignored.add(Words.trim(line.text().replaceFirst("^[\\h,;|]++", "")));
        }
    }

    private static List<Piece> wordsOf(Piece whole, Predicate<String> isEasyWord, Cell.Kind worstTaken) {
        List<Piece> words = new ArrayList<>();
        for (Piece line : whole.split(LINE_BREAK)) {
            for (Piece cell : cellsWithWords(line, isEasyWord, worstTaken)) {
                for (Piece token : cell.matches(TOKEN)) {
                    Matcher word = WORD.matcher(token.text());
                    if (word.matches() && !Cell.isPattern(word.group(1), isEasyWord)) {
                        words.add(new Piece(token.start() + word.start(1), word.group(1)));
                    }
                }
            }
        }
        // In a list that is mostly in lower case, a word such as "Review" or "MUST" heads a part of it.
        long inLowerCase =
                words.stream().filter(word -> !Cell.isCapitalised(word.text())).count();
        if (2 * inLowerCase > words.size()) {
            words.removeIf(word -> Cell.headsAPart(word.text()));
        }
        return words;
    }

    /** The word of a line that goes on with its meaning or with a sentence, as in "3. scroll – a roll of paper". */
    private static Optional<Piece> headword(Piece line) {
        List<Piece> cells = line.split(COLON).stream()
                .flatMap(part -> part.split(CELL_BREAK).stream())
                .toList();
        if (cells.size() < 2 || tokens(cells.subList(0, 1)) > 1) {
            return Optional.empty();
        }
        Piece second = cells.get(1);
        String before = line.text().substring(0, second.start() - line.start());
        boolean isMeaning = NUMBERED.matcher(before).lookingAt()
                ? tokens(List.of(second)) > 2
                : DASH.matcher(before).find() && Cell.isProse(second.text());
        return isMeaning ? Optional.of(cells.get(0)) : Optional.empty();
    }

    private static List<Piece> cellsWithWords(Piece line, Predicate<String> isEasyWord, Cell.Kind worstTaken) {
        Predicate<Piece> hasWords = cell -> Cell.kindOf(cell.text(), isEasyWord).compareTo(worstTaken) <= 0;
        Optional<Piece> headword = headword(line).filter(hasWords);
        if (headword.isPresent()) {
            return List.of(headword.get());
        }
        List<Piece> taken = new ArrayList<>();
        for (Piece part : line.split(COLON)) {
            List<Piece> cells = new ArrayList<>(part.split(CELL_BREAK));
            if (part.end() < line.end() && !cells.isEmpty()) {
                // The last cell before a colon is a label.
                cells.remove(cells.size() - 1);
            }
            if (cells.size() > 1 && tokens(cells.subList(cells.size() - 2, cells.size() - 1)) == 1) {
                // As in "rain, train and play".
                cells.addAll(cells.remove(cells.size() - 1).split(LAST_AND));
            }
            List<Piece> withWords = cells.stream().filter(hasWords).toList();
            // A few words among phrases are part of a sentence. Many words in a row are a list, whatever stands by
            // them.
            List<Piece> plain = withWords.stream()
                    .filter(cell -> !Cell.isProse(cell.text()))
                    .toList();
            if (withWords.size() > 3 || tokens(plain) > 5 || 2 * tokens(withWords) > tokens(cells)) {
                taken.addAll(withWords);
            }
        }
        return taken;
    }

    private static int tokens(List<Piece> cells) {
        return cells.stream().mapToInt(cell -> cell.matches(TOKEN).size()).sum();
    }
}
