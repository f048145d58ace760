package io.wordladder.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a letter that can be encoded in two ways its usual encoding. The pairs are in letter-encodings.txt. */
final class LetterEncodings {
    /**
     * A word in which each letter has its usual encoding.
     *
     * @param starts for each char of the text, where the chars that it stands for start in the word as it was written
     * @param ends where they end
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
    record Unified(String text, int[] starts, int[] ends) {}

    private static final String EVERY_LANGUAGE = "*";

    /** For each language, the usual encoding of each other one. */
    private static final Map<String, Map<String, String>> TABLE = readTable();

    private final Map<String, String> usual = new HashMap<>();
    private final BitSet firstChars = new BitSet();
    private final BitSet lastCharsOfSequences = new BitSet();
    private final int longest;

    LetterEncodings(String language) {
        usual.putAll(TABLE.getOrDefault(EVERY_LANGUAGE, Map.of()));
        usual.putAll(TABLE.getOrDefault(language, Map.of()));
        for (String other : usual.keySet()) {
            firstChars.set(other.charAt(0));
            if (other.length() > 1) {
                lastCharsOfSequences.set(other.charAt(other.length() - 1));
            }
        }
        longest = usual.keySet().stream().mapToInt(String::length).max().orElse(0);
    }

    static boolean hasOwnPairs(String language) {
        return TABLE.containsKey(language);
    }

    /** Whether this char could make one letter with those before it. */
    boolean mayEndASequence(char c) {
        return lastCharsOfSequences.get(c);
    }

    /** Replaces the longest match at each place. */
    Unified unify(String word) {
        StringBuilder text = new StringBuilder(word.length());
        // No pair makes a text more than three times as long.
        int[] starts = new int[3 * word.length()];
        int[] ends = new int[starts.length];
        for (int from = 0, to; from < word.length(); from = to) {
            to = firstChars.get(word.charAt(from)) ? Math.min(word.length(), from + longest) : from + 1;
            while (to > from + 1 && !usual.containsKey(word.substring(from, to))) {
                to--;
            }
            int before = text.length();
            if (firstChars.get(word.charAt(from))) {
                String written = word.substring(from, to);
                text.append(usual.getOrDefault(written, written));
            } else {
                text.append(word.charAt(from));
            }
            Arrays.fill(starts, before, text.length(), from);
            Arrays.fill(ends, before, text.length(), to);
        }
        return new Unified(text.toString(), starts, ends);
    }

    private static Map<String, Map<String, String>> readTable() {
        Map<String, Map<String, String>> table = new HashMap<>();
        try (InputStream in =
                Objects.requireNonNull(LetterEncodings.class.getResourceAsStream("letter-encodings.txt"))) {
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(": ", 2))
                    .forEach(parts -> {
                        for (String language : parts[0].split(" ", -1)) {
                            Map<String, String> pairs = table.computeIfAbsent(language, unused -> new HashMap<>());
                            Stream.of(parts[1].split(" ", -1))
                                    .map(pair -> pair.split("=", -1))
                                    .forEach(pair -> pairs.put(textOf(pair[0]), textOf(pair[1])));
                        }
                    });
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
        return table;
    }

    private static String textOf(String codePoints) {
        return Stream.of(codePoints.split("\\+", -1))
                .filter(hex -> !hex.isEmpty())
                .map(hex -> Character.toString(Integer.parseInt(hex, 16)))
                .collect(Collectors.joining());
    }
}
