package io.wordladder.oracle;

import io.wordladder.dictionary.Bundled;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.engine.Internals;
import io.wordladder.engine.index.DictionaryGraph;
import io.wordladder.engine.index.OwnListGraph;
import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/** The word lists that tests search. */
public final class Lists {
    /** The bundled dictionaries. All tests share them, since the test JVM's heap is small. */
    private static final Supplier<Dictionaries> BUNDLED = SingletonSupplier.of(() -> {
        Bundled bundled = new Bundled(Runnable::run, bytes -> {});
        bundled.serviceHasStarted();
        return new Dictionaries(bundled, null, Map.of(), 64);
    });

    private Lists() {}

    public static Dictionaries bundled() {
        return BUNDLED.get();
    }

    public static DictionaryGraph english() {
        return Internals.of(bundled().find("en"));
    }

    /** The dictionaries of a folder. No bundled list is indexed until it is asked for. */
    public static Dictionaries load(Path folder, Map<String, String> settings) {
        return new Dictionaries(new Bundled(work -> {}, bytes -> {}), folder, settings, 64);
    }

    /** A caller's own list of normalised words, with all its lengths indexed. */
    public static WordGraph own(List<String> words, Language language, Set<Move> moves, Budget budget) {
        return new OwnListGraph(WordList.of(words, language), length -> true, moves, budget);
    }
}
