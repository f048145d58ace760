package io.wordladder.dictionary.file;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The formats of word files, and the order in which they are tried. Operators' files must read alike in every release, so
 * a new format goes in a new last round, where it gets only the files that no earlier round can use.
 */
enum Format {
    JSON("JSON", (file, unused) -> JsonWords.layout(file)),
    HUNSPELL("Hunspell stems", (file, unused) -> HunspellStems.layout(file)),
    WORDS("one word on each line", Tables::words),
    WORDS_AND_NUMBERS("words and numbers", Tables::wordsAndNumbers),
    NUMBERS_AND_WORDS("numbers and words", Tables::numbersAndWords),
    ONE_LINE("one line of words", (file, unused) -> Prose.oneLine(file)),
    PHRASES("a word or a phrase on each line", (file, unused) -> Prose.phrases(file)),
    NUMBERED_ROWS("numbered rows of words and counts", Tables::numberedRows),
    DEFINITIONS("words with definitions", Prose::definitions),
    NAMED_COUNTS("words and numbers", Tables::namedCounts),
    HEADWORDS("words alone", Tables::headwords);

    /** A format, with the separator between its columns. */
    record Attempt(Format format, char separator) {}

    /** A file that has one of these formats says so itself, and is read in no other. */
    static final List<Attempt> UNMISTAKABLE = once(JSON, HUNSPELL);

    /** Within a round, the first attempt that finds no fault wins, or else the one that finds the fewest. */
    static final List<List<Attempt>> ROUNDS = List.of(
            Stream.of(
                            once(WORDS, WORDS_AND_NUMBERS),
                            withEachSeparator(WORDS_AND_NUMBERS, NUMBERS_AND_WORDS),
                            once(ONE_LINE, PHRASES),
                            withEachSeparator(NUMBERED_ROWS, DEFINITIONS))
                    .flatMap(List::stream)
                    .toList(),
            withEachSeparator(NAMED_COUNTS, HEADWORDS));

    /** What the start-up line calls it. */
    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
    private final BiFunction<TextFile, Character, @Nullable Layout<?>> reader;

    Format(String label, BiFunction<TextFile, Character, @Nullable Layout<?>> reader) {
        this.label = label;
        this.reader = reader;
    }

    /** Returns null if the file does not look like this format. */
    @Nullable
    Layout<?> layout(TextFile file, char separator) {
        return reader.apply(file, separator);
    }

    /** The other formats could make a list of words out of a LICENSE or a README. */
    boolean suitsAFileWithNoExtension() {
        return this == WORDS || this == WORDS_AND_NUMBERS || this == NUMBERS_AND_WORDS;
    }

    private static List<Attempt> once(Format... formats) {
        return with(Row.ANY_SEPARATOR, formats).toList();
    }

    private static List<Attempt> withEachSeparator(Format... formats) {
        return Stream.of('\t', ';', ',', ' ')
                .flatMap(separator -> with(separator, formats))
                .toList();
    }

    private static Stream<Attempt> with(char separator, Format... formats) {
        return Stream.of(formats).map(format -> new Attempt(format, separator));
    }
}
