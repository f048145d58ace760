package io.wordladder.dictionary;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.wordladder.index.WordGraph;
import io.wordladder.words.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;

/**
 * The dictionaries in the jar. Each is indexed once, by the first thread that needs it. Neither may ever change, so
 * they are read without the checks that an operator's file gets. A test holds them to what that reading gives.
 */
final class Bundled {
    static final Listing EN =
            listing("en", 115_931, "f836b09561e4a8a375800ca7f4a3ba91a9b7589fb17be4b4656072f9298d1e3c", Language.NONE);
    static final Listing EN_US = listing(
            "en-us", 116_464, "2bed683dd3f9912b4764403f0a72922e7ae45a21a3edfd0acfff47305b104734", Language.ENGLISH);

    /** The heap that those which have been indexed hold. */
    static final AtomicLong BYTES = new AtomicLong();

    private Bundled() {}

    /** The same list in another language. Its words are plain ASCII, so no language makes one of two. */
    static Listing inLanguage(Listing list, Language language) {
        return listing(list.name(), list.wordCount(), list.sha256(), language);
    }

    private static Listing listing(String name, int wordCount, String sha256, Language language) {
        return new Listing(
                name, wordCount, sha256, language, SingletonSupplier.of(() -> load(name, wordCount, sha256, language)));
    }

    /**
     * Under a header, the file's lines are {@code word,rarity} in alphabetical order. A third cell marks a puzzle's
     * end.
     */
    private static Dictionary load(String name, int wordCount, String sha256, Language language) {
        String text = read(name);
        String[] words = new String[wordCount];
        byte[] rarities = new byte[wordCount];
        Set<String> puzzleEnds = new HashSet<>();
        for (int rank = 0, start = text.indexOf('\n') + 1; rank < wordCount; rank++) {
            int comma = text.indexOf(',', start);
            words[rank] = text.substring(start, comma);
            rarities[rank] = (byte) (text.charAt(comma + 1) - '0');
            if (text.charAt(comma + 2) == ',') {
                puzzleEnds.add(words[rank]);
            }
            start = text.indexOf('\n', comma) + 1;
        }
        WordGraph graph = WordGraph.ofSorted(Arrays.asList(words), language, rank -> rarities[rank]);
        BYTES.addAndGet(graph.bytes());
        // The default list is loaded while the service starts, when there is no core to spare.
        if (!name.equals(Dictionaries.DEFAULT)) {
            storeNeighborsMeanwhile(graph);
        }
        return new Dictionary(name, sha256, graph, puzzleEnds.isEmpty() ? null : puzzleEnds);
    }

    /** Searches give the same answers without stored neighbours, only more slowly, so nobody has to wait for them. */
    static void storeNeighborsMeanwhile(WordGraph graph) {
        Thread storing = new Thread(() -> BYTES.addAndGet(graph.storeNeighbors()), "neighbors");
        storing.setDaemon(true);
        storing.start();
    }

    private static String read(String name) {
        try {
            return new ClassPathResource("dictionaries/" + name + ".csv").getContentAsString(US_ASCII);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
