package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.Listing;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.Quote;
import io.wordladder.http.FieldProblems;
import io.wordladder.service.Question;
import io.wordladder.service.Settings;
import io.wordladder.words.Ends;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import io.wordladder.words.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Normalises the fields of one request, and makes the checks that Bean Validation cannot, because they need a setting,
 * a dictionary or a second field. A faulty field is reported and given a stand-in value, so that reading goes on.
 */
final class FieldReader {
    private static final int LONGEST_LABEL = 10;
    private static final int BYTES_PER_STRING = 48;
    private static final int DICTIONARIES_NAMED = 50;

    final FieldProblems problems;
    private final Dictionaries dictionaries;
    private final Settings.Limits limits;
    private final Budget budget;

    /** The language in which words are read. It is that of the list, so the list is chosen first. */
    private Language language = Language.NONE;

    private boolean ownWords;

    FieldReader(FieldProblems problems, Dictionaries dictionaries, Settings.Limits limits, Budget budget) {
        this.problems = problems;
        this.dictionaries = dictionaries;
        this.limits = limits;
        this.budget = budget;
    }

    /** Reads words from now on as those of a caller's own list, in the language with this tag. */
    void useOwnLanguage(@Nullable String tag) {
        Language named = tag == null ? Language.NONE : Language.of(tag);
        if (named == null) {
            String message = Quote.of(String.valueOf(tag)) + " names no language";
            problems.add("language", message, "give a BCP 47 tag such as fr, pt-BR or ko-Jamo");
        }
        language = Objects.requireNonNullElse(named, Language.NONE);
        ownWords = true;
    }

    /** Reads words from now on in the language of this dictionary, if there is one of that name. */
    void useLanguageOf(String name) {
        Dictionary dictionary = dictionaries.find(Words.normalize(name));
        language = dictionary == null ? Language.NONE : dictionary.language();
    }

    Language language() {
        return language;
    }

    /** Text that is null has been reported before. */
    String word(String field, @Nullable String text) {
        String word = text == null ? "" : language.normalize(text, limits.wordLength());
        budget.spend(word.length());
        String flaw = language.flaw(word, limits.wordLength());
        if (flaw != null || language.length(word) == 0) {
            problems.add(field, Objects.requireNonNullElse(flaw, "is blank"), "give another word");
        }
        return word;
    }

    /** Blank entries stay, as "". A list that is clean already is not copied, since it may be very long. */
    List<String> words(String field, @Nullable List<String> given) {
        List<String> words = given == null ? List.of() : given;
        boolean copied = false;
        for (int i = 0; i < words.size(); i++) {
            String text = words.get(i);
            String word = text == null ? "" : language.normalize(text, limits.wordLength());
            budget.spend(word.length());
            String flaw = language.flaw(word, limits.wordLength());
            if (flaw != null) {
                problems.add(field + "[" + i + "]", flaw, "correct or remove it");
            }
            if (!word.equals(text)) {
                budget.reserve(BYTES_PER_STRING + 2L * word.length() + (copied ? 0 : 4L * words.size()));
                words = copied ? words : new ArrayList<>(words);
                copied = true;
                words.set(i, word);
            }
        }
        return words;
    }

    /** The prefix is what stands before "begin" and "target" in the names of the two fields. */
    Ends ends(String prefix, @Nullable String begin, @Nullable String target, Set<Move> moves) {
        Ends ends = new Ends(word(prefix + "begin", begin), word(prefix + "target", target));
        if (moves.contains(Move.ADD_REMOVE)
                || Stream.of(prefix + "begin", prefix + "target", "moves", "language")
                        .anyMatch(problems::has)) {
            return ends;
        }
        int beginLength = language.length(ends.begin());
        int targetLength = language.length(ends.target());
        if (beginLength != targetLength) {
            String message = "has " + targetLength + " letters but begin has " + beginLength;
            problems.add(prefix + "target", message, remedyForLengths(ends));
        }
        return ends;
    }

    private String remedyForLengths(Ends ends) {
        String remedy = "give words of one length, or allow the moves change and add-remove";
        // Those who ask a dictionary about two words in ASCII mean English.
        boolean mayHelp = !language.isSet() && (ownWords || !Words.isLowerCaseAscii(ends.begin() + ends.target()));
        String tag = mayHelp ? Language.withEqualLengths(ends.begin(), ends.target()) : null;
        if (tag == null) {
            return remedy;
        }
        return remedy + "; or give " + (ownWords ? "the" : "your own words and their")
                + " language, since in some, such as " + tag + ", these have one length";
    }

    List<Ends> pairs(String field, @Nullable List<BatchRequest.Pair> given, Set<Move> moves) {
        List<Ends> pairs = new ArrayList<>();
        for (int i = 0; given != null && i < given.size(); i++) {
            BatchRequest.Pair pair = given.get(i);
            if (pair != null) {
                pairs.add(ends(field + "[" + i + "].", pair.begin, pair.target, moves));
            }
        }
        return pairs;
    }

    Set<Move> moves(@Nullable List<String> labels) {
        if (labels == null || labels.isEmpty()) {
            return Rules.CLASSIC.moves();
        }
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (int i = 0; i < labels.size(); i++) {
            String label = Language.NONE.normalize(Objects.toString(labels.get(i), ""), LONGEST_LABEL);
            Move move = Move.BY_LABEL.get(label);
            if (move != null) {
                moves.add(move);
            } else {
                String message = Quote.of(label) + " is unknown; the moves are change, add-remove and anagram";
                problems.add("moves[" + i + "]", message, "");
            }
        }
        return moves;
    }

    /** A puzzle's length, and the end that the caller has fixed, if any. */
    record FixedEnd(
            int length, @Nullable String begin, @Nullable String target) {}

    FixedEnd fixedEnd(@Nullable String begin, @Nullable String target, @Nullable Integer length) {
        if (begin != null && target != null) {
            problems.add("target", "cannot stand beside begin", "fix one end, or ask /ladder about both");
        }
        String first = begin == null ? null : word("begin", begin);
        String last = target == null ? null : word("target", target);
        String fixed = first == null ? last : first;
        int letters = fixed == null ? Objects.requireNonNullElse(length, 4) : language.length(fixed);
        return new FixedEnd(letters, first, last);
    }

    /** Draws a seed if none is given. A form sends an empty one for one that was left out. */
    static String seed(@Nullable String given) {
        return (given == null || given.isEmpty())
                ? HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())
                : given;
    }

    Question.Preference preference(@Nullable String text) {
        String label = Language.NONE.normalize(Objects.toString(text, ""), LONGEST_LABEL);
        if (!List.of("", "short", "common").contains(label)) {
            problems.add("prefer", Quote.of(label) + " is unknown; prefer short or common", "");
        }
        return label.equals("common") ? Question.Preference.COMMON : Question.Preference.SHORT;
    }

    int seriesPageSize(int offset, @Nullable Integer limit) {
        int size = pageSize(limit, Math.min(30, limits.seriesLength()));
        if ((long) offset + size > limits.seriesLength()) {
            String message = "plus a limit of " + size + " is past the series-length limit of " + limits.seriesLength();
            problems.add("offset", message, "start another series with a new seed");
        }
        return size;
    }

    int pageSize(@Nullable Integer limit, int usual) {
        if (limit != null && limit > limits.pageSize()) {
            problems.add("limit", "is past the page-size limit of " + limits.pageSize(), "page with offset");
        }
        return Math.min(Objects.requireNonNullElse(limit, usual), limits.pageSize());
    }

    @Nullable
    Dictionary dictionary(String name) {
        Dictionary dictionary = dictionaries.find(Words.normalize(name));
        if (dictionary == null) {
            problems.add("dictionary", Quote.of(name) + " is unknown; " + knownDictionaries(), "");
        }
        return dictionary;
    }

    /** An unknown dictionary in the path is a 404, unless the query has already failed validation. */
    Dictionary dictionaryInPath(String name) {
        Dictionary dictionary = dictionaries.find(Words.normalize(name));
        if (dictionary == null) {
            problems.refuseIfAny();
            String detail = "there is no dictionary " + Quote.of(name) + "; " + knownDictionaries();
            throw ErrorCode.NOT_FOUND.refusal(detail);
        }
        language = dictionary.language();
        return dictionary;
    }

    private String knownDictionaries() {
        Stream<String> names =
                dictionaries.all().stream().limit(DICTIONARIES_NAMED).map(Listing::name);
        return names.collect(Collectors.joining(", ", "GET /dictionaries lists the known ones: ", ""));
    }
}
