package io.wordladder.bench;

import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Words;
import io.wordladder.oracle.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Normalising, indexing and searching lists of two sizes. Each query is from the list's first word
 * to the one a tenth of the way down.
 */
@Fork(
        value = 1,
        jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"})
public class Growth extends Measured {

    @Param({"englishLike", "oneGroup", "longWords", "equalHashes"})
    public String shape;

    @Param({"100000", "1000000"})
    public int size;

    private final Random random = new Random(1);
    private final List<String> english = Lists.wordsOfLength(Workload.ENGLISH, 7);
    private List<String> words;

    @Setup
    public void prepare() {
        Supplier<String> next = switch (shape) {
            case "englishLike" -> this::englishLike;
            case "oneGroup" -> () -> "a" + Character.toString(0x10000 + random.nextInt(0x100000));
            case "longWords" -> new Walk();
            default -> this::equalHash;
        };
        Set<String> distinct = new LinkedHashSet<>();
        while (distinct.size() < size) {
            distinct.add(Words.normalize(next.get()));
        }
        words = new ArrayList<>(distinct);
    }

    @Benchmark
    public List<String> wordLadder() {
        return Workload.ownListPath(words.get(0), words.get(size / 10), words, Language.NONE);
    }

    /** The start of one English word and the end of another. */
    private String englishLike() {
        return english.get(random.nextInt(english.size())).substring(0, 4)
                + english.get(random.nextInt(english.size())).substring(4);
    }

    /** "an" and "c0" add the same to String.hashCode. */
    private String equalHash() {
        StringBuilder word = new StringBuilder();
        int bits = random.nextInt(1 << 21);
        for (int bit = 0; bit < 21; bit++) {
            word.append((bits >> bit & 1) == 0 ? "an" : "c0");
        }
        return word.toString();
    }

    /** 64-letter words, each one letter from the last. */
    private final class Walk implements Supplier<String> {
        private final char[] letters = "a".repeat(64).toCharArray();

        @Override
        public String get() {
            letters[random.nextInt(letters.length)] = (char) ('a' + random.nextInt(26));
            return new String(letters);
        }
    }
}
