package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/**
 * What each column of a table means. A column that the table lacks has the index -1.
 *
 * @param word the column of words, or {@link #ALL}
 * @param number the column by which words are ranked
 * @param width the most cells that a row may have
 * @param isGuess whether the reader chose the column of words, because neither a header nor a setting names it
 */
record Columns(int word, int number, Meaning meaning, int puzzleEnd, int clue, int width, boolean isGuess) {
    /** What the numbers are. */
    enum Meaning {
        RARITY,
        COUNT,
        RANK,
        UNNAMED
    }

    static final int ALL = -2;
    static final int ANY_WIDTH = Integer.MAX_VALUE;
    static final Columns ONE_OF_WORDS = unnamed(0, -1, 1, false);

    /** The names of numbers that only sort words into groups. */
    static final List<String> GROUPS = List.of("set", "week", "grade", "level", "unit", "lesson", "list");

    private static final List<String> WORDS = List.of("word", "words", "headword", "lemma", "term");
    private static final List<String> COUNTS = List.of("count", "freq", "frequency");
    private static final List<String> RANK_NOTHING = Stream.concat(
                    GROUPS.stream(), Stream.of("id", "length", "puzzleend", "clue"))
            .toList();
    private static final List<String> OTHERS = List.of(
            "rank", "rarity", "reason", "note", "definition", "meaning", "translation", "pos", "back", "answer");

    /** The columns of a vocabulary are named after its languages, in English or in those languages. */
    private static final Supplier<Set<String>> LANGUAGES =
            SingletonSupplier.of(() -> Stream.of(Locale.getISOLanguages())
                    .map(Locale::forLanguageTag)
                    .flatMap(language -> Stream.of(Locale.ENGLISH, language).map(language::getDisplayLanguage))
                    .map(Words::bare)
                    .collect(Collectors.toSet()));

    private static final Pattern MARK_OF_PROSE =
            Pattern.compile("^\\S+:\\s|^\\S+ [-–—=:] |[\\[(]|[.!?]$|^\\p{Lu}{2,} .*\\p{Ll}{2}");

    /** Names match whatever their case, spaces and punctuation. */
    static boolean namesWords(String cell) {
        return WORDS.contains(Words.bare(cell));
    }

    static boolean isKnown(String cell) {
        String name = Words.bare(cell);
        return Stream.of(WORDS, COUNTS, RANK_NOTHING, OTHERS).anyMatch(names -> names.contains(name))
                || LANGUAGES.get().contains(name);
    }

    /** Whether the setting word-column gives this cell as a name. */
    static boolean isNamed(String cell, @Nullable String wordColumn) {
        return wordColumn != null
                && !wordColumn.matches("(?i)all|\\d+")
                && Words.bare(cell).equals(Words.bare(wordColumn));
    }

    /** The table must have rows. */
    static Columns of(Table table, TextFile file, ListSettings settings) {
        String setting = settings.wordColumn();
        if ("all".equalsIgnoreCase(setting)) {
            return unnamed(ALL, -1, ANY_WIDTH, false);
        }
        Row header = table.header();
        int word = -1;
        if (setting != null && setting.matches("\\d+")) {
            word = Integer.parseInt(setting) - 1;
        } else if (header != null) {
            word = header.indexOf(cell -> setting == null ? namesWords(cell) : isNamed(cell, setting));
        }
        if (word >= 0) {
            return header == null ? aroundWords(table, word) : named(table, header, word, false);
        }
        Columns guess = null;
        if (setting == null) {
            guess = header == null ? guessByShape(table, file) : guessUnderHeader(table, header);
        }
        if (guess == null) {
            String problem = setting == null
                    ? "no header says which are words"
                    : "no header has the column " + Quote.of(setting);
            throw whichColumn(table, file, settings, problem);
        }
        return guess;
    }

    /** Refuses a file whose column of words is not known, with advice for its kind. */
    static WordFileException whichColumn(Table table, TextFile file, ListSettings settings, String problem) {
        String advice = "to the name of the column of words";
        if (table.header() == null && table.kind() == Table.Kind.JSON) {
            advice = "to the number of the cell with the word. If it is in [...], put the "
                    + "whole under the key \"words\"";
        } else if (table.header() == null) {
            advice = "to the number of the cell with the word, to its text if the row is a header, or to "
                    + "all for every cell."
                    + " If the row is cut in the wrong places, put a tab between cells, and a "
                    + "phrase in double quotes";
        }
        return settings.inDoubt(file, table.firstRow(), problem, advice);
    }

    private static boolean isNumeric(Table table, int column) {
        return column >= 0 && Share.isMost(table.rows(), row -> Numbers.isNumber(row.cell(column)));
    }

    private static Columns named(Table table, Row header, int word, boolean isGuess) {
        List<String> names = header.cells().stream().map(Words::bare).toList();
        Meaning meaning = Meaning.RARITY;
        int number = names.indexOf("rarity");
        if (number < 0) {
            meaning = Meaning.COUNT;
            number = numericColumn(table, names, COUNTS);
        }
        if (number < 0) {
            meaning = Meaning.RANK;
            number = numericColumn(table, names, List.of("rank"));
        }
        if (number < 0) {
            meaning = Meaning.UNNAMED;
            int beside = names.size() == 2 ? 1 - word : word + 1;
            if (beside < names.size() && isNumeric(table, beside) && !RANK_NOTHING.contains(names.get(beside))) {
                number = beside;
            }
        }
        // An extra cell could be the rest of a number that is cut at its thousands. After text, it is only more text.
        boolean endsInText = number < 0 && word < names.size() - 1;
        int width = endsInText ? ANY_WIDTH : names.size();
        return new Columns(word, number, meaning, names.indexOf("puzzleend"), names.indexOf("clue"), width, isGuess);
    }

    private static int numericColumn(Table table, List<String> names, List<String> wanted) {
        return IntStream.range(0, names.size())
                .filter(column -> wanted.contains(names.get(column)) && isNumeric(table, column))
                .findFirst()
                .orElse(-1);
    }

    /** It is the only column of text, or the first column if numbers or definitions follow. Otherwise it is null. */
    private static @Nullable Columns guessUnderHeader(Table table, Row header) {
        int[] text = IntStream.range(0, header.cells().size())
                .filter(column -> !isNumeric(table, column) && !RANK_NOTHING.contains(Words.bare(header.cell(column))))
                .toArray();
        boolean isTheFirst = text.length > 1 && text[0] == 0 && (isNumeric(table, 1) || isDefinitions(table));
        return text.length == 1 || isTheFirst ? named(table, header, text[0], true) : null;
    }

    /** With no header, the commonest shape of a row decides. It is null if that says nothing. */
    private static @Nullable Columns guessByShape(Table table, TextFile file) {
        // A file with no extension may be a note or a licence, so it must have one word on each line.
        boolean mayHaveText = !file.extension().isEmpty();
        if (mayHaveText && isDefinitions(table)) {
            return unnamed(0, -1, ANY_WIDTH, true);
        }
        String shape = Share.commonest(table.rows(), Row::shape, "");
        // Two cells may also be a phrase, or a key of JSON and its value.
        boolean couldBeAPair =
                shape.length() == 2 && (table.kind() == Table.Kind.SPACED_TEXT || table.kind() == Table.Kind.JSON);
        boolean isOneRowOfWords = mayHaveText && table.rows().size() == 1 && !shape.startsWith("n", 1) && !couldBeAPair;
        return switch (shape) {
            case "t", "n", "" -> unnamed(0, -1, 1, table.isCut());
            case "tn", "nn" -> unnamed(0, 1, 2, table.isCut());
            case "nt" -> unnamed(1, 0, 2, true);
            case "ntn" -> unnamed(1, 2, 3, true);
            default -> isOneRowOfWords ? unnamed(ALL, -1, ANY_WIDTH, true) : null;
        };
    }

    /** Whether most words are followed by a sentence, and not by more words of the list. */
    private static boolean isDefinitions(Table table) {
        List<Row> rows = table.rows();
        if (rows.size() < 2
                || table.kind() == Table.Kind.JSON
                || !Share.isMost(rows, row -> row.shape().startsWith("tt"))) {
            return false;
        }
        if (Share.isMost(rows, row -> (row.cell(1) + row.cell(row.cells().size() - 1)).contains(" "))) {
            return true;
        }
        // Sentences have punctuation, or repeat their small words. Ladders repeat words too, but of one length.
        List<String> rest =
                rows.stream().flatMap(row -> row.cells().stream().skip(1)).toList();
        boolean repeats = 5 * (rest.size() - Set.copyOf(rest).size()) > rest.size();
        Predicate<Row> isUneven = row -> row.cells().size() > 2
                && row.cells().stream().map(String::length).distinct().count() > 1;
        Predicate<Row> isProse = row -> MARK_OF_PROSE.asPredicate().test(String.join(" ", row.cells()));
        return table.kind() != Table.Kind.TEXT
                && ((repeats && Share.isMost(rows, isUneven)) || Share.isMost(rows, isProse));
    }

    /** The words are ranked by the numbers right after them, or else by those right before them. */
    private static Columns aroundWords(Table table, int word) {
        int number = IntStream.of(word + 1, word - 1)
                .filter(column -> isNumeric(table, column))
                .findFirst()
                .orElse(-1);
        return unnamed(word, number, ANY_WIDTH, false);
    }

    private static Columns unnamed(int word, int number, int width, boolean isGuess) {
        return new Columns(word, number, Meaning.UNNAMED, -1, -1, width, isGuess);
    }
}
