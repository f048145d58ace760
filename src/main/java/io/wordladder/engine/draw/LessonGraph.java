package io.wordladder.engine.draw;

import io.wordladder.engine.index.Neighbors;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.words.Alphabet;
import io.wordladder.engine.words.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * The moves of a lesson. A move to or from a practice word may change a {@link Run} of letters, and one between two
 * fillers changes a single letter. Practice words are numbered after the list's words.
 */
final class LessonGraph {
    /** A word that is one move from another. The cost is low for a move that a child finds easy. */
    record Link(int word, int cost) {}

    /** A practice word keeps only so many of its links to fillers, which bounds the work whatever the list is. */
    private static final int MOST_LINKS = 100;

    private static final int BYTES_PER_LINK = HeapSize.HASH_ENTRY + 4 * HeapSize.SMALL_OBJECT;

    /** The cost of a run of 1 to 4 letters. A run that is replaced by one of another length costs more. */
    private static final int[] COST_OF_RUN = {0, 0, 30, 50, 80};

    private static final int COST_OF_UNEVEN_CHANGE = 30;

    /** The seed adds up to this much to the cost of each word, so that another seed gives other ladders. */
    private static final int MOST_LUCK = 25;

    private static final Comparator<Link> CHEAPEST_FIRST =
            Comparator.comparingInt(Link::cost).thenComparingInt(Link::word);

    private final Subgraph allowed;
    private final WordGraph listed;
    private final List<String> practice;
    private final Dice dice;
    private final BitSet listedPractice;
    private final Neighbors scratch;

    /** For each practice word its links, and for each filler its links to practice words. */
    private final Map<Integer, List<Link>> links = new HashMap<>();

    LessonGraph(Subgraph allowed, LessonOrder order) {
        this.allowed = allowed;
        listed = allowed.graph();
        practice = order.practice();
        dice = new Dice(order.seed());
        scratch = allowed.newNeighbors();
        List<String> bare = practice.stream().map(Run::lettersOnly).toList();
        listedPractice = listed.numbers(bare);
        allowed.budget().reserve((long) BYTES_PER_LINK * practice.size() * (MOST_LINKS + practice.size()));
        linkPracticeWords(Alphabet.lettersAmong(bare, listed.language()));
        linkFillers(bare.stream().map(listed.alphabet()::letters).toList());
    }

    private void linkPracticeWords(List<int[]> letters) {
        for (int i = 0; i < letters.size(); i++) {
            for (int other = 0; other < letters.size(); other++) {
                Run run = Run.between(letters.get(i), letters.get(other));
                if (run.isAMove()) {
                    addLink(numberOfPractice(i), new Link(numberOfPractice(other), cost(run, numberOfPractice(other))));
                }
            }
        }
    }

    /** Compares each filler with each practice word. The list's index knows only moves of one letter. */
    private void linkFillers(List<int[]> practiceLetters) {
        List<PriorityQueue<Link>> cheapest = new ArrayList<>();
        practiceLetters.forEach(word -> cheapest.add(new PriorityQueue<>(CHEAPEST_FIRST.reversed())));
        for (int filler = 0; filler < listed.size(); filler++) {
            if (!isFiller(filler)) {
                continue;
            }
            int[] letters = listed.letters(filler);
            allowed.budget().spend(letters.length + cheapest.size());
            for (int i = 0; i < cheapest.size(); i++) {
                Run run = Run.between(letters, practiceLetters.get(i));
                if (run.isAMove() && isPlain(filler)) {
                    cheapest.get(i).add(new Link(filler, cost(run, filler)));
                    if (cheapest.get(i).size() > MOST_LINKS) {
                        cheapest.get(i).remove();
                    }
                }
            }
        }
        for (int i = 0; i < cheapest.size(); i++) {
            for (Link link : cheapest.get(i).stream().sorted(CHEAPEST_FIRST).toList()) {
                addLink(numberOfPractice(i), link);
                addLink(link.word(), new Link(numberOfPractice(i), link.cost()));
            }
        }
    }

    private void addLink(int from, Link link) {
        links.computeIfAbsent(from, unused -> new ArrayList<>()).add(link);
    }

    private boolean isFiller(int word) {
        return !allowed.isBarred(word) && !listedPractice.get(word);
    }

    /** The index takes an apostrophe for a letter, and a lesson does not. So a word that has one is no filler. */
    private boolean isPlain(int word) {
        return Run.lettersOnly(listed.word(word)).equals(listed.word(word));
    }

    private int cost(Run run, int word) {
        boolean isUneven = run.removed() > 0 && run.added() > 0 && run.removed() != run.added();
        return COST_OF_RUN[run.length()] + (isUneven ? COST_OF_UNEVEN_CHANGE : 0) + luck(word);
    }

    private int luck(int word) {
        return (int) dice.fork(word(word).hashCode()).roll(MOST_LUCK);
    }

    int numberOfPractice(int index) {
        return listed.size() + index;
    }

    boolean isPractice(int word) {
        return word >= listed.size();
    }

    String word(int word) {
        return isPractice(word) ? practice.get(word - listed.size()) : listed.word(word);
    }

    /** The words one move from a practice word; or the practice words one move from a filler. */
    List<Link> links(int word) {
        List<Link> found = links.getOrDefault(word, List.of());
        allowed.budget().spend(1L + found.size());
        return found;
    }

    /** Some of the fillers that are one letter from a filler. */
    List<Link> fillersBeside(int filler) {
        scratch.forgetOpenedGroups();
        scratch.clear();
        allowed.addNeighbors(filler, scratch);
        return Arrays.stream(scratch.toSortedArray())
                .filter(word -> isFiller(word) && isPlain(word))
                .limit(MOST_LINKS)
                .mapToObj(word -> new Link(word, luck(word)))
                .toList();
    }
}
