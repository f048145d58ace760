package io.wordladder.dictionary;

import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.engine.words.Words;
import io.wordladder.settings.Settings;
import io.wordladder.text.Plural;
import io.wordladder.text.Quote;
import io.wordladder.text.WordFlaw;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Normalises the words of one request, in the language of its list, and notes the fields that are faulty. */
public final class WordChecker {
    private static final int LONGEST_LABEL = 10;

    private final Language language;
    private final boolean ownList;
    private final Settings.Limits limits;
    private final FieldProblems problems;
    private final Budget budget = RequestBudget.current();

    /** {@code ownList} says whether the caller sent the list, and so can be advised to give its language. */
    WordChecker(Language language, boolean ownList, Settings.Limits limits, FieldProblems problems) {
        this.language = language;
        this.ownList = ownList;
        this.limits = limits;
        this.problems = problems;
    }

    public Language language() {
        return language;
    }

    public Settings.Limits limits() {
        return limits;
    }

    /** A word that must be given, and must not be blank. */
    public String word(String field, @Nullable String text) {
        String word = text == null ? "" : language.normalize(text, limits.wordLength());
        budget.spend(word.length());
        String flaw = WordFlaw.of(word, language, limits.wordLength());
        if (text == null) {
            problems.add(field, "is required", "");
        } else if (flaw != null || language.length(word) == 0) {
            problems.add(field, Objects.requireNonNullElse(flaw, "is blank"), "give another word");
        }
        return word;
    }

    /** The same for a word that may be left out. */
    public @Nullable String optionalWord(String field, @Nullable String text) {
        return text == null ? null : word(field, text);
    }

    /** A list of words, in which blank ones stay as "". */
    public List<String> words(String field, List<String> texts) {
        return texts.isEmpty() ? List.of() : list(field, texts);
    }

    WordList list(String field, List<String> texts) {
        return new WordList(texts, language, limits.wordLength(), (entry, text) -> entry(field, entry, text), budget);
    }

    private String entry(String field, int index, String text) {
        String word = language.normalize(text, limits.wordLength());
        String flaw = WordFlaw.of(word, language, limits.wordLength());
        if (flaw == null) {
            return word;
        }
        problems.add(field + "[" + index + "]", flaw, "correct or remove it");
        return "";
    }

    /** The pairs of a list field. An entry is null only if binding has found it faulty. The moves are as for {@link #ends}. */
    public List<Ends> pairs(String field, @Nullable List<Pair> given, @Nullable Set<Move> moves) {
        List<Ends> pairs = new ArrayList<>();
        for (int i = 0; given != null && i < given.size(); i++) {
            if (given.get(i) != null) {
                pairs.add(ends(field + "[" + i + "].", given.get(i).begin, given.get(i).target, moves));
            }
        }
        return pairs;
    }

    /**
     * Two ends that the moves could join. A fault is reported under the prefix and the end's name, as in {@code pairs[3].begin}.
     *
     * @param moves null if the request has no such field, and only changes letters
     */
    public Ends ends(String prefix, @Nullable String begin, @Nullable String target, @Nullable Set<Move> moves) {
        Ends ends = new Ends(word(prefix + "begin", begin), word(prefix + "target", target));
        // A fault in any of these fields could be the cause of a difference.
        if (language.length(ends.begin()) != language.length(ends.target())
                && (moves == null || !moves.contains(Move.ADD_REMOVE))
                && Stream.of(prefix + "begin", "moves", "language").noneMatch(problems::has)) {
            rejectLengths(prefix + "target", "begin", ends, moves != null);
        }
        return ends;
    }

    /** Notes that the second of two words, which is in {@code field}, does not have the length of the first. */
    public void rejectLengths(String field, String firstField, Ends two, boolean takesMoves) {
        String remedy = "give words of one length" + (takesMoves ? ", or allow the moves change and add-remove" : "");
        // Those who ask a dictionary about two words in ASCII mean English.
        boolean mayHelp = !language.isSet() && (ownList || !Words.isLowerCaseAscii(two.begin() + two.target()));
        List<String> tags = mayHelp ? Language.withEqualLengths(two.begin(), two.target()) : List.of();
        if (!tags.isEmpty()) {
            remedy += "; or give " + (ownList ? "the" : "your own words and their")
                    + " language if it is one in which these have one length: " + String.join(", ", tags);
        }
        rejectLengths(field, firstField, two, remedy);
    }

    /** The same, with a remedy of the caller's. */
    public void rejectLengths(String field, String firstField, Ends two, String remedy) {
        String letters = Plural.of(language.length(two.target()), "letter");
        problems.add(field, "has " + letters + " but " + firstField + " has " + language.length(two.begin()), remedy);
    }

    public Set<Move> moves(List<String> labels) {
        if (labels.isEmpty()) {
            return Rules.CLASSIC.moves();
        }
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (int i = 0; i < labels.size(); i++) {
            String label = label(labels.get(i));
            Move move = Move.BY_LABEL.get(label);
            if (move == null) {
                String message = Quote.of(label) + " is unknown; the moves are change, add-remove and anagram";
                problems.add("moves[" + i + "]", message, "");
            } else {
                moves.add(move);
            }
        }
        return moves;
    }

    /** One of a few labels, in any letter case. A blank stands for the first. */
    public String choice(String field, String text, String... choices) {
        String label = label(text).isEmpty() ? choices[0] : label(text);
        if (!List.of(choices).contains(label)) {
            problems.add(field, Quote.of(label) + " is unknown; give " + String.join(" or ", choices), "");
        }
        return label;
    }

    /** The request's {@code limit}, or else the usual size of a page. */
    public int pageSize(@Nullable Integer limit, int usual) {
        if (limit != null && limit > limits.pageSize()) {
            problems.add("limit", "is past the page-size limit of " + limits.pageSize(), "ask for less at a time");
        }
        return Math.min(Objects.requireNonNullElse(limit, usual), limits.pageSize());
    }

    private static String label(String text) {
        return Language.NONE.normalize(text, LONGEST_LABEL);
    }
}
