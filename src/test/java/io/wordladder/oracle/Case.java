package io.wordladder.oracle;

import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.SharedLexicon;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.PuzzleEnds;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.Verdict;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** A question over a small, dense list. A named list has rarities; an inline one may have duplicates. */
public record Case(
        String begin,
        String target,
        List<String> words,
        boolean named,
        Map<String, Integer> rarities,
        Set<Move> moves,
        List<String> avoid,
        int maxRarity) {

    /** The last has letters whose order by code point differs from their order by char. */
    private static final List<String> ALPHABETS = List.of("ab", "abc", "abcd", "가나다", "aé*<", "aþÿ", "aÿā", "a﨎𠀀𠀁");

    public static final class Any implements ArbitrarySupplier<Case> {
        @Override
        public Arbitrary<Case> get() {
            return Arbitraries.randomValue(Case::random);
        }
    }

    /** Dictionaries in which some groups are too large for their neighbours to be stored, and others are not. */
    public static final class Crowded implements ArbitrarySupplier<Case> {
        @Override
        public Arbitrary<Case> get() {
            return Arbitraries.randomValue(Case::crowded);
        }
    }

    /** Sparse dictionaries with many rare words, so that ladders are long and often cannot do without one. */
    public static final class Graded implements ArbitrarySupplier<Case> {
        @Override
        public Arbitrary<Case> get() {
            return Arbitraries.randomValue(Case::graded);
        }
    }

    private static Case graded(Random random) {
        int[] letters = "abcd".codePoints().toArray();
        Set<Move> moves = random.nextInt(3) > 0 ? EnumSet.of(Move.CHANGE) : EnumSet.allOf(Move.class);
        int[] scale = random.nextBoolean() ? new int[] {1, 2, 3, 4, 4, 5, 5} : new int[] {1, 4};
        Map<String, Integer> rarities = new LinkedHashMap<>();
        while (rarities.size() < 70 / moves.size()) {
            rarities.put(word(random, letters, 4, moves.size() > 1), scale[random.nextInt(scale.length)]);
        }
        List<String> words = List.copyOf(rarities.keySet());
        String begin = word(random, letters, 4, false);
        return new Case(begin, words.get(0), words, true, rarities, moves, words.subList(0, random.nextInt(4)), 5);
    }

    private static Case crowded(Random random) {
        Map<String, Integer> rarities = new LinkedHashMap<>();
        for (String prefix : List.of("aa", "ab", "bb", "bc", "cc", "c")) {
            int percent = 10 + random.nextInt(70);
            Shapes.group(prefix, 90).stream()
                    .filter(word -> random.nextInt(100) < percent)
                    .forEach(word -> rarities.put(word, 1 + random.nextInt(5)));
        }
        List<String> words = List.copyOf(rarities.keySet());
        List<String> avoid =
                random.ints(20, 0, words.size()).mapToObj(words::get).toList();
        Set<Move> moves = random.nextBoolean() ? EnumSet.of(Move.CHANGE) : EnumSet.allOf(Move.class);
        String begin = "aa" + Shapes.letter(random.nextInt(90));
        return new Case(
                begin,
                words.get(random.nextInt(words.size())),
                words,
                true,
                rarities,
                moves,
                avoid,
                3 + random.nextInt(3));
    }

    public static Case random(Random random) {
        int[] letters =
                ALPHABETS.get(random.nextInt(ALPHABETS.size())).codePoints().toArray();
        Set<Move> moves = EnumSet.noneOf(Move.class);
        Arrays.stream(Move.values()).filter(move -> random.nextBoolean()).forEach(moves::add);
        if (moves.isEmpty() || random.nextInt(5) == 0) {
            moves = EnumSet.of(Move.CHANGE);
        }
        int length = 1 + random.nextInt(5);
        boolean named = random.nextBoolean();
        List<String> words = new ArrayList<>();
        for (int count = 1 + random.nextInt(120); count > 0; count--) {
            words.add(word(random, letters, length, true));
        }
        String begin = word(random, letters, length, moves.contains(Move.ADD_REMOVE));
        if (random.nextInt(20) == 0) {
            // A letter that no listed word has.
            begin = "힣" + begin.substring(begin.offsetByCodePoints(0, 1));
        }
        String target = word(random, letters, length, moves.contains(Move.ADD_REMOVE));
        if (random.nextInt(10) > 0) {
            words.add(target);
        }
        Collections.shuffle(words, random);
        // A shared stem moves the letters that differ to wherever long words are stored differently.
        String stem = random.nextInt(3) == 0 ? "a".repeat(random.nextInt(16)) : "";
        words.replaceAll(word -> stem + word);
        Map<String, Integer> rarities = new LinkedHashMap<>();
        words.forEach(word -> rarities.put(word, named ? 1 + random.nextInt(5) : 1));
        List<String> avoid = new ArrayList<>();
        for (int count = random.nextBoolean() ? 0 : 4; count > 0; count--) {
            avoid.add(stem + word(random, letters, length, true));
        }
        return new Case(
                stem + begin, stem + target, words, named, rarities, moves, avoid, Math.min(5, 1 + random.nextInt(8)));
    }

    private static String word(Random random, int[] letters, int length, boolean vary) {
        int size = Math.max(1, length + (vary && random.nextInt(5) < 2 ? random.nextInt(3) - 1 : 0));
        return new String(
                random.ints(size, 0, letters.length).map(i -> letters[i]).toArray(), 0, size);
    }

    public Lexicon lexicon() {
        if (!named) {
            return Lexicon.of(WordList.of(words, Language.NONE), Budget.UNLIMITED);
        }
        List<String> sorted =
                rarities.keySet().stream().sorted(Oracle.BY_CODE_POINTS).toList();
        SharedLexicon dictionary = new SharedLexicon(
                sorted, Language.NONE, Lists.rarities(sorted, rarities::get), List.of(), PuzzleEnds.UNMARKED);
        // A bundled list is searched for a moment before its neighbours are stored.
        if (words.size() % 4 > 0) {
            dictionary.storeNeighbors();
        }
        return dictionary.open(Budget.UNLIMITED);
    }

    public Rules rules() {
        return new Rules(moves, avoid, maxRarity, false);
    }

    public Ladders ladders() {
        return lexicon().ladders(begin, target, rules());
    }

    public Verdict check(List<String> path, List<String> veto) {
        return lexicon().check(begin, target, rules(), path, veto);
    }
}
