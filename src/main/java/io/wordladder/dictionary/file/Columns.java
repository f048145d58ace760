package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import io.wordladder.text.Quote;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each column of a table means. A column that the table lacks has the index -1.
 *
 * @param word the column of words, or {@link #ALL}
 * @param number the column by which words are ranked
 * @param width the most cells that a row may have. Without a header, it may have no fewer either.
 */
record Columns(int word, int number, Meaning meaning, int puzzleEnd, int clue, int width) {
    /** What the numbers are. */
    enum Meaning {
        RARITY,
        COUNT,
        RANK,
        UNNAMED
    }

    static final int ALL = -2;
    static final int ANY_WIDTH = Integer.MAX_VALUE;

    /** The names of numbers that only sort words into groups. */
    static final List<String> GROUPS = List.of("set", "week", "grade", "level", "unit", "lesson", "list");

    private static final List<String> WORDS = List.of("word", "words", "headword", "lemma", "term");
    private static final List<String> COUNTS = List.of("count", "freq", "frequency");
    private static final List<String> RANK_NOTHING = Stream.concat(
                    GROUPS.stream(), Stream.of("id", "length", "puzzleend", "clue"))
            .toList();
    private static final List<String> OTHERS =
            List.of("rank", "rarity", "reason", "note", "definition", "meaning", "pos");
    private static final Pattern MARK_OF_PROSE =
            Pattern.compile("^\\S+:\\s|^\\S+ [-–—=:] |[\\[(]|[.!?]$|^\\p{Lu}{2,} .*\\p{Ll}{2}");

    static boolean namesWords(String cell) {
        return WORDS.contains(Words.bare(cell));
    }

    static boolean isKnown(String cell) {
        return Stream.of(WORDS, COUNTS, RANK_NOTHING, OTHERS).anyMatch(names -> names.contains(Words.bare(cell)));
    }

    /** Whether the setting word-column gives this cell as a name. */
    static boolean isNamed(String cell, @Nullable String wordColumn) {
        return wordColumn != null
                && !wordColumn.matches("(?i)all|\\d+")
                && Words.bare(cell).equals(Words.bare(wordColumn));
    }

    static Columns of(Table table, TextFile file, ListSettings settings) {
        String wordColumn = settings.wordColumn();
        if ("all".equalsIgnoreCase(wordColumn)) {
            return at(ALL, -1, ANY_WIDTH);
        }
        Row header = table.header();
        List<String> names = header == null
                ? List.of()
                : header.cells().stream().map(Words::bare).toList();
        int chosen = wordColumn == null
                ? -1
                : wordColumn.matches("\\d+") ? Integer.parseInt(wordColumn) - 1 : names.indexOf(Words.bare(wordColumn));
        if (wordColumn != null && chosen < 0) {
            String problem = "no header has the column " + Quote.of(wordColumn);
            throw settings.inDoubt(
                    file, table.rows().get(0).line(), problem, "to a column's name or number, or to all");
        }
        return header == null ? unnamed(table, file, settings, chosen) : named(table, file, settings, names, chosen);
    }

    private static Columns named(Table table, TextFile file, ListSettings settings, List<String> names, int chosen) {
        IntPredicate isNumeric =
                column -> column >= 0 && Share.isMost(table.rows(), row -> Numbers.isNumber(row.cell(column)));
        int word = chosen >= 0 ? chosen : find(names, WORDS, column -> true);
        if (word < 0) {
            int[] text = IntStream.range(0, names.size())
                    .filter(column -> !isNumeric.test(column) && !RANK_NOTHING.contains(names.get(column)))
                    .toArray();
            if (text.length != 1 && !(text.length > 1 && text[0] == 0 && isNumeric.test(1))) {
                String problem = "the header does not say which column has the words";
                throw settings.inDoubt(
                        file, Objects.requireNonNull(table.header()).line(), problem, "to that column's name");
            }
            word = text[0];
        }
        int beside = names.size() == 2 ? 1 - word : word + 1;
        boolean isBesideACount =
                beside < names.size() && isNumeric.test(beside) && !RANK_NOTHING.contains(names.get(beside));
        // The first of these that the table has is taken.
        Map<Meaning, Integer> numbers = new EnumMap<>(Meaning.class);
        numbers.put(Meaning.RARITY, names.indexOf("rarity"));
        numbers.put(Meaning.COUNT, find(names, COUNTS, isNumeric));
        numbers.put(Meaning.RANK, find(names, List.of("rank"), isNumeric));
        numbers.values().removeIf(column -> column < 0);
        Meaning meaning = numbers.keySet().stream().findFirst().orElse(Meaning.UNNAMED);
        int number = numbers.getOrDefault(meaning, isBesideACount ? beside : -1);
        // An extra cell could be the rest of a number that is cut at its thousands. After text, it is only more text.
        boolean endsInText = number < 0 && word < names.size() - 1;
        int width = endsInText ? ANY_WIDTH : names.size();
        return new Columns(word, number, meaning, names.indexOf("puzzleend"), names.indexOf("clue"), width);
    }

    private static int find(List<String> names, List<String> wanted, IntPredicate fits) {
        return IntStream.range(0, names.size())
                .filter(column -> wanted.contains(names.get(column)) && fits.test(column))
                .findFirst()
                .orElse(-1);
    }

    /** With no header, the commonest shape of a row decides. */
    private static Columns unnamed(Table table, TextFile file, ListSettings settings, int chosen) {
        List<Row> rows = table.rows();
        Map<String, List<Row>> byShape =
                rows.stream().collect(Collectors.groupingBy(Row::shape, LinkedHashMap::new, Collectors.toList()));
        Row first = Collections.max(byShape.values(), Comparator.comparingInt(List::size))
                .get(0);
        String shape = first.shape();
        if (chosen >= 0) {
            return at(chosen, shape.startsWith("n", chosen + 1) ? chosen + 1 : -1, ANY_WIDTH);
        }
        if (isDefinitions(table) && !file.extension().isEmpty()) {
            return at(0, -1, ANY_WIDTH);
        }
        return switch (shape) {
            case "t", "n", "" -> at(0, -1, 1);
            case "tn", "nn" -> at(0, 1, 2);
            case "nt" -> at(1, 0, 2);
            case "ntn" -> at(1, 2, 3);
            default -> {
                boolean couldBeAPhrase = table.kind() == Table.Kind.SPACED_TEXT && shape.length() == 2;
                if (rows.size() > 1
                        || shape.startsWith("n", 1)
                        || couldBeAPhrase
                        || file.extension().isEmpty()) {

                    throw settings.inDoubt(
                            file,
                            first.line(),
                            "there are " + shape.length() + " cells, such as " + Quote.of(first.cell(0)) + " and "
                                    + Quote.of(first.cell(1)) + ", and no header says which are words",
                            "to all for every cell, or to the number or the name of the column of words. "
                                    + "Put a phrase in double quotes");
                }
                yield at(ALL, -1, ANY_WIDTH);
            }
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

    /** Columns that have no names. */
    static Columns at(int word, int number, int width) {
        return new Columns(word, number, Meaning.UNNAMED, -1, -1, width);
    }
}
