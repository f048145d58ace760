package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.wordladder.engine.SharedLexicon;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.words.Language;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import org.springframework.util.function.SingletonSupplier;

/**
 * The dictionaries in the jar. Each is indexed when it is first needed. Neither may ever change, so they are read
 * without the checks that an operator's file gets, which would slow the start. A test holds them to what that reading gives.
 */
public final class Bundled {
    /** What is known of a list without reading it. */
    private record Facts(int wordCount, String sha256, Language language) {}

    private static final Map<String, Facts> FACTS = Map.of(
            "en",
            new Facts(115_931, "f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c", Language.NONE),
            "en-us",
            new Facts(116_464, "2bed683dd3f9912b4764403f0a72922e7ae45a21a3edfd0acfff47305b104734", Language.ENGLISH));

    static final List<String> NAMES = FACTS.keySet().stream().sorted().toList();

    private final Executor background;
    private final CompletableFuture<Void> serviceStarted = new CompletableFuture<>();
    private final LongConsumer setAside;

    /** {@code setAside} is told how many bytes of heap a list will hold, before that list is indexed. */
    public Bundled(Executor background, LongConsumer setAside) {
        this.setAside = setAside;
        this.background = background;
    }

    /** From now on, each indexed list stores its neighbours in the background. Earlier, that would slow the start. */
    public void serviceHasStarted() {
        serviceStarted.complete(null);
    }

    /** A list in the given language, or in its own if none is set. Its words are ASCII, so no language merges two. */
    Listing listing(String name, Language given) {
        Facts facts = Objects.requireNonNull(FACTS.get(name));
        Language language = languageOf(name, given);
        return new Listing(
                name,
                facts.wordCount(),
                facts.sha256(),
                language,
                SingletonSupplier.of(() -> load(name, facts, language)));
    }

    static Language languageOf(String name, Language given) {
        return given.isSet() ? given : Objects.requireNonNull(FACTS.get(name)).language();
    }

    void indexInBackground(Listing list) {
        background.execute(() -> Objects.requireNonNull(list.dictionary().get()));
    }

    /** Under a header, the file's lines are {@code word,rarity} in alphabetical order. A third cell marks a puzzle's end. */
    private Dictionary load(String name, Facts facts, Language language) {
        setAside.accept(SharedLexicon.bytesFor(facts.wordCount()));
        String text = new String(bytesOf(name), US_ASCII);
        String[] words = new String[facts.wordCount()];
        byte[] rarities = new byte[words.length];
        Set<String> puzzleEnds = new HashSet<>();
        for (int rank = 0, start = text.indexOf('\n') + 1; rank < words.length; rank++) {
            int comma = text.indexOf(',', start);
            words[rank] = text.substring(start, comma);
            rarities[rank] = (byte) (text.charAt(comma + 1) - '0');
            if (text.charAt(comma + 2) == ',') {
                puzzleEnds.add(words[rank]);
            }
            start = text.indexOf('\n', comma) + 1;
        }
        PuzzleEnds ends = new PuzzleEnds(puzzleEnds.isEmpty() ? null : puzzleEnds, Map.of(), Set.of());
        SharedLexicon lexicon = new SharedLexicon(
                Arrays.asList(words), language, rank -> rarities[rank], BundledTables.hiddenWords(), ends);
        CompletableFuture<Void> unused = serviceStarted.thenRunAsync(lexicon::storeNeighbors, background);
        return new Dictionary(
                name,
                words.length,
                facts.sha256(),
                language,
                lexicon,
                new Clues(language, Map.of(), BundledTables::clues),
                true);
    }

    static byte[] bytesOf(String name) {
        return BundledTables.read(name + ".csv");
    }
}
