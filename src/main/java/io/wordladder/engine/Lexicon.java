package io.wordladder.engine;

import io.wordladder.engine.draw.EndChoice;
import io.wordladder.engine.draw.FairPairs;
import io.wordladder.engine.draw.LessonPlanner;
import io.wordladder.engine.draw.PuzzleDraw;
import io.wordladder.engine.fill.LadderFiller;
import io.wordladder.engine.index.OwnListGraph;
import io.wordladder.engine.index.Subgraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.LengthStatistics;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Progress;
import io.wordladder.engine.model.Puzzle;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.RungPattern;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.model.Verdict;
import io.wordladder.engine.search.Components;
import io.wordladder.engine.search.FurthestPair;
import io.wordladder.engine.search.PathCheck;
import io.wordladder.engine.search.SearchGraph;
import io.wordladder.engine.words.Accents;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.engine.words.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list of words, and the one door to the engine. All words that go in must be normalised for the list's language.
 *
 * <pre>
 * Lexicon lexicon = Lexicon.of(WordList.of(List.of("hot", "dot", "dog", "cog"), Language.NONE), Budget.UNLIMITED);
 * lexicon.ladders("hit", "cog", Rules.CLASSIC).path();    // hit, hot, dot, dog, cog
 * </pre>
 *
 * A lexicon serves one caller on one thread, and charges its work to that caller's budget. To index a list once for
 * many callers, make a {@link SharedLexicon}.
 */
public final class Lexicon {
    private record AllowedWords(Rules rules, Subgraph subgraph) {
        @SuppressWarnings("ReferenceEquality") // Comparing two lists of avoided words would take too long.
        boolean isOf(WordGraph words, Rules other) {
            return subgraph.graph() == words && rules == other;
        }
    }

    private final Language language;
    private final PuzzleEnds ends;
    private final Budget budget;
    /** A caller's own words. They are indexed only as far as a question needs. This is null for a shared list. */
    private final @Nullable WordList ownWords;

    private @Nullable WordGraph graph;

    private @Nullable AllowedWords forDeadEnds;

    /** For each length that has been asked about, the letters that its words have. */
    private final Map<Integer, BitSet> lettersByLength = new HashMap<>();

    Lexicon(Language language, @Nullable WordList own, @Nullable WordGraph graph, PuzzleEnds ends, Budget budget) {
        this.language = language;
        this.ownWords = own;
        this.graph = graph;
        this.ends = ends;
        this.budget = budget;
    }

    /** A caller's own list. Only the lengths of word that a question can reach are indexed, when it is asked. */
    public static Lexicon of(WordList words, Budget budget) {
        return new Lexicon(words.language(), words, null, PuzzleEnds.UNMARKED, budget);
    }

    /** The shortest ladders between two words. The search runs when the result is first asked something. */
    public Ladders ladders(String begin, String target, Rules rules) {
        return new Ladders(allowedWords(rules, List.of(begin)), begin, target);
    }

    /**
     * The same for each pair in turn, with the words of {@code veto} avoided too. Use each result before you take the
     * next.
     */
    public Stream<Ladders> ladders(List<Ends> pairs, Rules rules, List<String> veto) {
        List<String> begins = pairs.stream().map(Ends::begin).toList();
        Subgraph allowed = allowedWords(rules, begins).alsoAvoiding(veto, WordGraph.NONE);
        return pairs.stream().map(pair -> new Ladders(allowed, pair.begin(), pair.target()));
    }

    /** Judges a player's path. No hint shows a word of {@code veto}, or leads through one. */
    public Verdict check(String begin, String target, Rules rules, List<String> path, List<String> veto) {
        List<String> words = Stream.concat(Stream.of(begin), path.stream()).toList();
        return PathCheck.of(new SearchGraph(allowedWords(rules, words), begin, target), path, veto);
    }

    /** The first ladders that fit a printed ladder's rungs, and repeat no word. */
    public Filling fill(List<RungPattern> rungs, Rules rules, int limit) {
        Optional<RungPattern> sized =
                rungs.stream().filter(rung -> !rung.isAnyWord()).findFirst();
        List<RungPattern> narrowed = new ArrayList<>(rungs);
        IntPredicate lengths = length -> true;
        if (sized.isPresent() && !rules.moves().contains(Move.ADD_REMOVE)) {
            // Every rung then has the length of any one. Saying so spares the search all other words.
            int letters = language.length(sized.get().text());
            lengths = length -> length == letters;
            narrowed.set(0, rungs.get(0).isAnyWord() ? new RungPattern("?".repeat(letters)) : rungs.get(0));
        }
        return new LadderFiller(new Subgraph(graph(lengths, rules.moves()), rules, budget), narrowed).fill(limit);
    }

    /** The allowed words that are one move from a word, in alphabetical order. */
    public List<String> neighbors(String word, Rules rules) {
        return new SearchGraph(allowedWords(rules, List.of(word)), word, word).neighbors(word);
    }

    /** Says why the rules allow no move from a word. Returns null if they allow one. */
    public @Nullable DeadEnd deadEnd(String word, Rules rules) {
        // A caller may ask about thousands of words under the same rules, and finding the avoided words takes memory.
        WordGraph words = graphFor(rules, List.of(word));
        if (forDeadEnds == null || !forDeadEnds.isOf(words, rules)) {
            forDeadEnds = new AllowedWords(rules, new Subgraph(words, rules, budget));
        }
        return forDeadEnds.subgraph().deadEnd(word);
    }

    public LengthStatistics statistics(int length) {
        return Components.statistics(new Subgraph(graphOf(length), Rules.ANY_WORD, budget), length);
    }

    /**
     * The connected words of one length that are furthest apart in the classic game. It is empty if no word has that
     * length.
     */
    public Optional<Ends> furthestPair(int length, boolean showHidden) {
        WordGraph words = graphOf(length);
        Subgraph classic = new Subgraph(words, Rules.CLASSIC.withShowHidden(showHidden), budget);
        return FurthestPair.of(classic, length)
                .map(pair -> new Ends(words.word(pair.begin()), words.word(pair.target())));
    }

    /** Draws one puzzle. It is empty if the list has none of that kind. */
    public Optional<Puzzle> puzzle(PuzzleOrder order) {
        return new PuzzleDraw(endChoice(order.length()), order, budget).draw();
    }

    /**
     * A series of puzzles in which no word of {@code veto} is shown. It goes on from the work of other callers, and
     * adds to it.
     *
     * @param beforeVeto the progress of the same order with hidden words shown and no veto
     * @param afterVeto the progress of the same order and the same veto
     */
    public PuzzleSeries series(SeriesOrder order, List<String> veto, Progress beforeVeto, Progress afterVeto) {
        return new PuzzleSeries(new FairPairs(endChoice(order.length()), order, budget), veto, beforeVeto, afterVeto);
    }

    /** A few ladders that pass through a class's practice words. Those are spelt as the order has them. */
    public List<List<String>> lesson(LessonOrder order) {
        Subgraph allowed = allowedWords(order.rules(), order.practice());
        return new LessonPlanner(allowed.alsoAvoiding(order.veto(), WordGraph.NONE), order).plan();
    }

    public Language language() {
        return language;
    }

    /** The list's entry for a word, or null if the word is not listed. */
    public @Nullable ListedWord find(String word) {
        WordGraph words = graphOf(language.length(word));
        int number = words.number(word);
        return number == WordGraph.NONE
                ? null
                : new ListedWord(words.word(number), words.rarity(number), words.isHidden(number));
    }

    public boolean contains(String word) {
        return find(word) != null;
    }

    /** A listed word that differs from an unlisted one only by accents, or null if there is none. */
    public @Nullable ListedWord findWithOtherAccents(String word) {
        String listed = graphOf(language.length(word)).withOtherAccents(word, budget);
        return listed == null ? null : find(listed);
    }

    /** Whether these words, and the listed ones of their lengths, have two letters that differ only by an accent. */
    public boolean accentsMatterFor(List<String> words) {
        BitSet letters = new BitSet();
        for (String word : words) {
            int length = language.length(word);
            WordGraph listed = graphOf(length);
            if (listed.isAscii() && Words.isLowerCaseAscii(word)) {
                continue;
            }
            letters.or(lettersByLength.computeIfAbsent(length, unused -> listed.lettersOfLength(length, budget)));
            Arrays.stream(listed.alphabet().letters(word)).forEach(letters::set);
        }
        return Accents.tellApartAny(letters);
    }

    /** The lengths that the list's words have, shortest first. */
    public List<Integer> lengths() {
        return graphOf(0).lengths();
    }

    /** The highest rarity that any word has. */
    public int rarest() {
        return graphOf(0).rarest();
    }

    /** The words that the rules allow, as far as moves can lead to them from the given ones. */
    private Subgraph allowedWords(Rules rules, List<String> starts) {
        return new Subgraph(graphFor(rules, starts), rules, budget);
    }

    private WordGraph graphFor(Rules rules, List<String> starts) {
        BitSet lengths = new BitSet();
        starts.forEach(word -> lengths.set(language.length(word)));
        IntPredicate isReachable = rules.moves().contains(Move.ADD_REMOVE) ? length -> true : lengths::get;
        return graph(isReachable, rules.moves());
    }

    private WordGraph graphOf(int wanted) {
        return graph(length -> length == wanted, Set.of());
    }

    private EndChoice endChoice(int wanted) {
        IntPredicate withStems = length -> length <= wanted && length >= wanted - EndChoice.LONGEST_ENDING;
        return new EndChoice(graph(withStems, Set.of()), ends);
    }

    /** A graph that has at least these lengths of word and these moves. The last one serves again if it has them. */
    private WordGraph graph(IntPredicate lengths, Set<Move> moves) {
        if (ownWords != null && !(graph instanceof OwnListGraph last && last.covers(lengths, moves))) {
            graph = new OwnListGraph(ownWords, lengths, moves, budget);
        }
        return Objects.requireNonNull(graph);
    }
}
