package io.wordladder.oracle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every way to fill in some rungs, by brute force. */
public final class FillOracle {
    private final Case question;
    private final List<String> allowed;
    private final Map<String, List<String>> neighbors = new HashMap<>();

    public FillOracle(Case question) {
        this.question = question;
        allowed = question.rarities().keySet().stream()
                .filter(word -> question.rarities().get(word) <= question.maxRarity()
                        && !question.avoid().contains(word))
                .toList();
    }

    public static boolean isGiven(String rung) {
        return !rung.equals("*") && !rung.contains("?");
    }

    public List<List<String>> fillings(List<String> rungs) {
        Stream<List<String>> ladders = Stream.of(List.of());
        for (String rung : rungs) {
            Predicate<String> fits = Pattern.compile(
                            rung.equals("*") ? ".*" : Pattern.quote(rung).replace("?", "\\E.\\Q"))
                    .asMatchPredicate();
            ladders = ladders.flatMap(ladder -> next(ladder, rung).stream()
                    .filter(word -> fits.test(word) && !ladder.contains(word))
                    .map(word -> Stream.concat(ladder.stream(), Stream.of(word)).toList()));
        }
        ToIntFunction<List<String>> rarest = ladder -> IntStream.range(0, rungs.size())
                .filter(i -> !isGiven(rungs.get(i)))
                .map(i -> question.rarities().get(ladder.get(i)))
                .max()
                .orElse(1);
        // No letter comes before the space, so the joined words sort as the ladders do.
        return ladders.map(ladder -> Map.entry(rarest.applyAsInt(ladder) + " " + String.join(" ", ladder), ladder))
                .sorted(Map.Entry.comparingByKey(Oracle.BY_CODE_POINTS))
                .map(Map.Entry::getValue)
                .toList();
    }

    private List<String> next(List<String> ladder, String rung) {
        if (ladder.isEmpty()) {
            return isGiven(rung) ? List.of(rung) : allowed;
        }
        String last = ladder.get(ladder.size() - 1);
        if (isGiven(rung)) {
            return Oracle.oneMove(last, rung, question.moves()) ? List.of(rung) : List.of();
        }
        return neighbors.computeIfAbsent(
                last,
                unused -> allowed.stream()
                        .filter(word -> Oracle.oneMove(last, word, question.moves()))
                        .toList());
    }
}
