package io.wordladder.sheet;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Unused;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import io.wordladder.web.admission.ReplySize;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One HTML page of ladders and their answer key, which needs no script and no other file.
 *
 * @param list gives the language, and its name stands under the key
 * @param wordBank words to print above the ladders; it may be empty
 * @param unused the teacher's words that are on no ladder
 * @param seed the seed, or an empty text if nothing was drawn
 * @param size counts the page's parts before they are made
 */
public record Sheet(
        ChosenList list,
        Help help,
        List<Grid> grids,
        List<String> wordBank,
        List<Unused> unused,
        String seed,
        ReplySize size) {

    /**
     * Writes the page.
     *
     * @param isUnwanted tells the words that must not stand in the instruction's example
     * @param form HTML that stands above the sheet on screen, and is not printed. It may be empty.
     */
    public String toHtml(Heading heading, Predicate<String> isUnwanted, String form) {
        size.addSheet(0, seed.length());
        unused.forEach(
                words -> size.addSheet(words.words().size(), words.detail().length()));
        Phrases phrases = Phrases.of(language());
        List<Grid.Row> rows =
                grids.stream().flatMap(grid -> grid.rows().stream()).toList();
        String ownTitle = Words.oneLine(heading.title());
        String ownInstruction = Words.oneLine(heading.instruction());
        String usualInstruction = phrases.get(help.name().toLowerCase(Locale.ROOT));
        boolean hasExample = ownInstruction.isEmpty() && help != Help.LESSON;

        Map<String, Object> values =
                new HashMap<>(Map.of("text", phrases.byKey(), "form", form, "sheet", true, "grids", grids));
        values.put("lang", phrases.get("lang"));
        values.put("title", ownTitle.isEmpty() ? phrases.get("title") : ownTitle);
        values.put("instruction", ownInstruction.isEmpty() ? usualInstruction : ownInstruction);
        values.put("example", hasExample ? example(phrases.get("examples"), isUnwanted) : List.of());
        values.put("explainsShading", help.hasClues() && rows.stream().anyMatch(Grid.Row::isShaded));
        values.put("explainsAccents", rows.stream().anyMatch(Grid.Row::movesAnAccent));
        values.put("hasClues", help.hasClues());
        values.put("wordsLang", Objects.requireNonNullElse(language().tag(), ""));
        values.put("unused", unused);
        values.put("hasUnused", !unused.isEmpty());
        values.put("list", list.isOwn() ? phrases.get("ownList") : list.name());
        values.put("seed", seed);
        // Four digits of the seed's hash tell two versions of a sheet apart.
        values.put("mark", seed.isEmpty() ? "" : DigestUtils.sha256Hex(seed).substring(0, 4));
        values.put("isLesson", help == Help.LESSON);
        values.put("wordBank", wordBank);
        values.put("hasWordBank", !wordBank.isEmpty());
        return Templates.fill("sheet/page.mustache", values);
    }

    private Language language() {
        return list.language();
    }

    /** The two rows of the first of these moves that gives no answer away. There are none if every one would. */
    private List<Grid.Row> example(String moves, Predicate<String> isUnwanted) {
        Set<String> answers =
                grids.stream().flatMap(grid -> grid.words().stream()).collect(Collectors.toSet());
        for (String move : moves.split(", ", -1)) {
            String[] words = move.split(" ", -1);
            if (Stream.of(words).noneMatch(isUnwanted.or(answers::contains))) {
                Step step = Step.of(words[0], words[1], language());
                return List.of(
                        Grid.Row.shown(step.above(), -1),
                        Grid.Row.shown(
                                step.below(), help == Help.SHADING ? step.run().start() : -1));
            }
        }
        return List.of();
    }
}
