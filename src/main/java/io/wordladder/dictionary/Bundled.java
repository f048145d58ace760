package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.wordladder.engine.SharedLexicon;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.words.Language;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/**
 * The dictionaries in the jar. Each is indexed when it is first needed. Neither may ever change, so they are read
 * without the checks that an operator's file gets, which would slow the start. A test holds them to what that reading
 * gives.
 */
public final class Bundled {

    /** What is known of a list without reading it. */
    private record Facts(int wordCount, String sha256, Language language) {}

    private static final Map<String, Facts> FACTS = Map.of(
            "en", new Facts(115_931, "f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c", Language.NONE),
            "en-us",
                    new Facts(
                            116_464,
                            "2bed683dd3f9912b4764403f0a72922e7ae45a21a3edfd0acfff47305b104734",
                            Language.ENGLISH));

    static final List<String> NAMES = FACTS.keySet().stream().sorted().toList();

    final Executor background;
    final LongConsumer setAside;
    private final CompletableFuture<Void> serviceStarted = new CompletableFuture<>();

    /**
     * {@code setAside} is told how many bytes of heap dictionaries hold. For a bundled list, that is before it is
     * indexed.
     */
    public Bundled(Executor background, LongConsumer setAside) {
        this.setAside = setAside;
        this.background = background;
    }

    /** From now on, each indexed list stores its neighbours in the background. Earlier, that would slow the start. */
    public void serviceHasStarted() {
        serviceStarted.complete(null);
    }

    /** A list in the given language, or in its own if none is set. Its words are ASCII, so no language merges two. */
    Dictionary dictionary(String name, Language given) {
        Facts facts = Objects.requireNonNull(FACTS.get(name));
        Language language = given.isSet() ? given : facts.language();
        Supplier<SharedLexicon> index = SingletonSupplier.of(() -> index(name, facts.wordCount(), language));
        Clues clues = BundledTables.clues(language, Set.of());
        return new Dictionary(name, facts.wordCount(), facts.sha256(), language, index, clues, true);
    }

    /**
     * Under a header, the file's lines are {@code word,rarity} in alphabetical order. A third cell marks a puzzle's
     * end.
     */
    private SharedLexicon index(String name, int wordCount, Language language) {
        setAside.accept(SharedLexicon.bytesFor(wordCount));
        String text = new String(BundledTables.read(name + ".csv"), US_ASCII);
        List<String> words = new ArrayList<>(wordCount);
        byte[] rarities = new byte[wordCount];
        Set<String> marked = new HashSet<>();
        for (int rank = 0, start = text.indexOf('\n') + 1; rank < wordCount; rank++) {
            int comma = text.indexOf(',', start);
            words.add(text.substring(start, comma));
            rarities[rank] = (byte) (text.charAt(comma + 1) - '0');
            if (text.charAt(comma + 2) == ',') {
                marked.add(words.get(rank));
            }
            start = text.indexOf('\n', comma) + 1;
        }
        PuzzleEnds ends = new PuzzleEnds(marked.isEmpty() ? null : marked, Map.of(), Set.of());
        SharedLexicon lexicon = new SharedLexicon(words, language, rarities, BundledTables.hiddenWords(), ends);
        CompletableFuture<Void> unused = serviceStarted.thenRunAsync(lexicon::storeNeighbors, background);
        return lexicon;
    }
}
