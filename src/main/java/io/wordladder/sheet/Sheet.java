package io.wordladder.sheet;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import io.wordladder.web.ReplySize;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One HTML page of ladders and their answer key, which needs no script and no other file.
 *
 * @param title the heading, or an empty text for the usual one
 * @param instruction the sentence under it, or an empty text for the usual one
 * @param ladders each ladder's solution
 * @param isUnwanted tells the words that must not stand in the instruction's example
 * @param unused the teacher's words that are on no ladder
 * @param dictionary the list's name, or null if it is the caller's own
 * @param seed the seed, or an empty text if nothing was drawn
 */
public record Sheet(
        String title,
        String instruction,
        Help help,
        List<List<String>> ladders,
        Language language,
        Function<String, @Nullable String> clueOf,
        Predicate<String> isUnwanted,
        List<Unused> unused,
        @Nullable String dictionary,
        String seed) {

    /** {@code form} is HTML that stands above the sheet on screen, and is not printed. It may be empty. */
    public String toHtml(String form, ReplySize size) {

        reserve(size);
        Map<String, String> phrases = Phrases.in(language);
        List<Grid> grids = IntStream.range(0, ladders.size())
                .mapToObj(i -> Grid.of(i + 1, ladders.get(i), this, phrases))
                .toList();
        String ownTitle = Words.oneLine(title);
        String ownInstruction = Words.oneLine(instruction);

        Map<String, Object> values = new HashMap<>();
        values.put("text", phrases);
        values.put("lang", phrases.get("lang"));
        values.put("title", ownTitle.isEmpty() ? phrases.get("title") : ownTitle);
        values.put("form", form);
        values.put("sheet", true);
        values.put(
                "instruction",
                ownInstruction.isEmpty() ? phrases.get(help.name().toLowerCase(Locale.ROOT)) : ownInstruction);
        values.put(
                "example",
                ownInstruction.isEmpty() && help != Help.LESSON
                        ? example(Objects.requireNonNull(phrases.get("examples")))
                        : List.of());
        values.put(
                "explainsShading",
                help.hasClues()
                        && grids.stream().flatMap(grid -> grid.rows().stream()).anyMatch(Grid.Row::isShaded));
        values.put("explainsAccents", ladders.stream().anyMatch(this::movesAnAccent));
        values.put("hasClues", help.hasClues());
        values.put("grids", grids);
        values.put("wordsLang", Objects.requireNonNullElse(language.tag(), ""));
        values.put("unused", unused);
        values.put("hasUnused", !unused.isEmpty());
        values.put("list", dictionary == null ? phrases.get("ownList") : dictionary);
        values.put("seed", seed);
        return Templates.fill("sheet/page.mustache", values);
    }

    private void reserve(ReplySize size) {
        size.addSheet(0, seed.length());
        for (List<String> ladder : ladders) {
            for (String word : ladder) {
                String clue = help.hasClues() ? clueOf.apply(word) : null;
                size.addSheet(language.length(word) + 1L, clue == null ? 0 : clue.length());
            }
        }
        unused.forEach(
                words -> size.addSheet(words.words().size(), words.detail().length()));
    }

    private boolean movesAnAccent(List<String> ladder) {
        return IntStream.range(1, ladder.size())
                .anyMatch(row ->
                        Step.of(ladder.get(row - 1), ladder.get(row), language).movesAnAccent());
    }

    /** The two rows of the first of these moves that gives no answer away. There are none if every one would. */
    private List<Grid.Row> example(String moves) {
        Set<String> answers = ladders.stream().flatMap(List::stream).collect(Collectors.toSet());
        return Stream.of(moves.split(", "))
                .map(move -> List.of(move.split(" ")))
                .filter(move -> move.stream().noneMatch(isUnwanted.or(answers::contains)))
                .limit(1)
                .map(move -> Step.of(move.get(0), move.get(1), language))
                .flatMap(step -> Stream.of(
                        Grid.Box.row(step.above(), true, -1),
                        Grid.Box.row(step.below(), true, help == Help.SHADING ? step.place() : -1)))
                .map(boxes -> new Grid.Row(boxes, "", ""))
                .toList();
    }
}
