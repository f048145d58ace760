package io.wordladder.oracle;

import io.wordladder.dictionary.Bundled;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.DictionaryLoader;
import io.wordladder.engine.Internals;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.index.OwnListGraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.springframework.util.function.SingletonSupplier;

/** The word lists that tests search. */
public final class Lists {
    /** The bundled dictionaries. All tests share them, since the test JVM's heap is small. */
    private static final Supplier<Dictionaries> BUNDLED = SingletonSupplier.of(() -> {
        Bundled bundled = new Bundled(Runnable::run, bytes -> {});
        bundled.serviceHasStarted();
        return DictionaryLoader.load(bundled, null, Map.of(), 64);
    });

    private Lists() {}

    public static Dictionaries bundled() {
        return BUNDLED.get();
    }

    public static DictionaryGraph english() {
        return Internals.of(bundled().find("en"));
    }

    /** The words of one of the tables that come with the bundled lists. */
    public static List<String> table(String file) {
        try {
            String text = Files.readString(Path.of("src/main/resources/dictionaries", file));
            return List.of(text.replaceAll("#.*", "").strip().split("\\s+"));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    /** The dictionaries of a folder. No bundled list is indexed until it is asked for. */
    public static Dictionaries load(Path folder, Map<String, String> settings) {
        return DictionaryLoader.load(new Bundled(work -> {}, bytes -> {}), folder, settings, 64);
    }

    /** A caller's own list of normalised words, with all its lengths indexed. */
    public static WordGraph own(List<String> words, Language language, Set<Move> moves, Budget budget) {
        return new OwnListGraph(WordList.of(words, language), length -> true, moves, budget);
    }

    /** Indexes words that have distinct letters, in any order, and stores their neighbours. */
    public static DictionaryGraph named(Collection<String> words, Language language, ToIntFunction<String> rarity) {
        List<String> sorted = words.stream().sorted(Oracle.BY_CODE_POINTS).toList();
        DictionaryGraph graph =
                new DictionaryGraph(sorted, language, rarities(sorted, rarity), List.of(), Budget.UNLIMITED);
        graph.storeNeighbors(Budget.UNLIMITED);
        return graph;
    }

    static byte[] rarities(List<String> words, ToIntFunction<String> rarity) {
        byte[] rarities = new byte[words.size()];
        IntStream.range(0, words.size()).forEach(i -> rarities[i] = (byte) rarity.applyAsInt(words.get(i)));
        return rarities;
    }

    /** In alphabetical order. */
    public static List<String> wordsOfLength(DictionaryGraph graph, int length) {
        return graph.numbersOfLength(length).mapToObj(graph::word).toList();
    }
}
