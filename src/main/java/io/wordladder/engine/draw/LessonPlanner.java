package io.wordladder.engine.draw;

import io.wordladder.engine.draw.LessonGraph.Link;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.model.LessonOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a class's practice words on a few long ladders, as classroom books do. It is greedy. A ladder starts at the
 * practice word that has the fewest neighbours, and goes on to the nearest word that is on no ladder yet, through at
 * most two fillers. When none is near, the next ladder starts.
 */
public final class LessonPlanner {
    /** Some rungs that end in a practice word, and their cost. */
    private record Stretch(List<Integer> words, int cost) {}

    /** A rung costs more than any move, so that a sheet stays short. */
    private static final int COST_OF_A_RUNG = 150;

    /** An inflection makes a duller filler than a word that could start a ladder. */
    private static final int COST_OF_A_DULL_FILLER = 30;

    /** A filler that is on two ladders may be shown on one and asked for on the other, so that is a last resort. */
    private static final int COST_OF_A_REPEAT = 1_000;

    /** A lesson has two rungs for each practice word, and at most about this many more. */
    private static final int SPARE_RUNGS = 2;

    private final LessonGraph graph;
    private final LessonOrder.Wording wording;
    private final int steps;

    /** The practice words that are on no ladder yet, those with the fewest neighbours first. */
    private final Set<Integer> left = new LinkedHashSet<>();

    private final BitSet used = new BitSet();
    private int spareRungs = SPARE_RUNGS;

    /** The ladder that is being built, and the best way found so far to make it longer. */
    private List<Integer> ladder = new ArrayList<>();

    private @Nullable Stretch best;

    public LessonPlanner(Subgraph allowed, LessonOrder order) {
        graph = new LessonGraph(allowed, order);
        wording = order.wording();
        steps = order.steps();
        IntStream.range(0, order.practice().size())
                .mapToObj(graph::numberOfPractice)
                .sorted(Comparator.comparingInt(word -> graph.links(word).size()))
                .forEach(left::add);
    }

    public List<List<String>> plan() {
        List<List<String>> ladders = new ArrayList<>();
        for (int word : List.copyOf(left)) {
            ladder = new ArrayList<>();
            Stretch next = left.contains(word) ? startTo(word) : null;
            while (next != null) {
                take(next);
                next = nextStretch();
            }
            if (!ladder.isEmpty()) {
                ladders.add(ladder.stream().map(graph::word).toList());
            }
        }
        return ladders;
    }

    private void take(Stretch stretch) {
        for (int word : stretch.words()) {
            ladder.add(word);
            used.set(word);
            spareRungs += left.remove(word) ? 1 : -1;
        }
    }

    /** The top of a ladder down to this practice word. It has a rung between the two only if it must. */
    private @Nullable Stretch startTo(int word) {
        best = null;
        for (Link first : graph.links(word)) {
            consider(List.of(first.word(), word), first.cost());
        }
        if (best != null && best.cost() < COST_OF_A_REPEAT) {
            return best;
        }
        for (Link middle : graph.links(word)) {
            for (Link first :
                    graph.isPractice(middle.word()) ? graph.links(middle.word()) : graph.fillersBeside(middle.word())) {
                consider(List.of(first.word(), middle.word(), word), first.cost() + middle.cost());
            }
        }
        return best;
    }

    /** The way from the ladder's last word to the nearest practice word that is left, or null if none is near. */
    private @Nullable Stretch nextStretch() {
        best = null;
        List<Link> fillers = new ArrayList<>();
        for (Link link : graph.links(ladder.get(ladder.size() - 1))) {
            if (left.contains(link.word())) {
                consider(List.of(link.word()), link.cost());
            } else if (!graph.isPractice(link.word()) && !used.get(link.word())) {
                fillers.add(link);
            }
        }
        if (best == null) {
            fillers.forEach(filler -> considerEnds(List.of(filler.word()), filler.cost()));
        }
        if (best == null && spareRungs > 0 && ladder.size() + 2 <= steps) {
            for (Link filler : fillers) {
                for (Link second : graph.fillersBeside(filler.word())) {
                    considerEnds(List.of(filler.word(), second.word()), filler.cost() + second.cost());
                }
            }
        }
        return best != null && best.cost() < COST_OF_A_REPEAT ? best : null;
    }

    /** Tries each practice word that is left as the rung after these fillers. */
    private void considerEnds(List<Integer> fillers, int cost) {
        for (Link end : graph.links(fillers.get(fillers.size() - 1))) {
            if (left.contains(end.word())) {
                List<Integer> words = new ArrayList<>(fillers);
                words.add(end.word());
                consider(words, cost + end.cost());
            }
        }
    }

    /** Keeps these rungs as the best stretch, if they are cheaper than it, and may follow the ladder. */
    private void consider(List<Integer> words, int costOfMoves) {
        int cost = costOfMoves + COST_OF_A_RUNG * (words.size() - 1);
        if (best != null && cost >= best.cost()) {
            return;
        }
        for (int word : words) {
            if (used.get(word)) {
                cost += COST_OF_A_REPEAT;
            } else if (!graph.isPractice(word) && !wording.mayStart(graph.word(word))) {
                cost += COST_OF_A_DULL_FILLER;
            }
        }
        if ((best == null || cost < best.cost()) && mayFollow(words)) {
            best = new Stretch(words, cost);
        }
    }

    private boolean mayFollow(List<Integer> words) {
        List<Integer> longer = new ArrayList<>(ladder);
        for (int word : words) {
            if (longer.size() > steps || longer.contains(word) || !mayStandUnder(longer, word)) {
                return false;
            }
            longer.add(word);
        }
        return true;
    }

    private boolean mayStandUnder(List<Integer> above, int number) {
        String word = graph.word(number);
        if (above.isEmpty()) {
            return !graph.isPractice(number) && wording.mayStart(word);
        }
        if (!(graph.isPractice(number) || wording.mayBeWritten(word))
                || wording.isCopied(graph.word(above.get(above.size() - 1)), word)) {
            return false;
        }
        // The top word is shown, so only those under it are answers.
        return above.stream()
                .skip(1)
                .map(graph::word)
                .noneMatch(answer -> wording.isInClueOf(answer, word) || wording.isInClueOf(word, answer));
    }
}
