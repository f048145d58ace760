package io.wordladder.service.question;

import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.service.request.EndFields;
import io.wordladder.service.request.Pair;
import io.wordladder.words.Ends;
import io.wordladder.words.Language;
import io.wordladder.words.Move;
import io.wordladder.words.WordList;
import io.wordladder.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Normalises the words of one request, in the language of its list, and notes those that are faulty. */
final class WordReader {
    private final Language language;
    private final boolean ownList;
    private final int maxLength;
    private final FieldProblems problems;
    private final Budget budget;

    /** {@code ownList} says whether the caller sent the list, and so can be advised to give its language. */
    WordReader(Language language, boolean ownList, int maxLength, FieldProblems problems, Budget budget) {
        this.language = language;
        this.ownList = ownList;
        this.maxLength = maxLength;
        this.problems = problems;
        this.budget = budget;
    }

    Language language() {
        return language;
    }

    /** A word that must not be blank. If the text is null, that has been reported before. */
    String word(String field, @Nullable String text) {
        return word(() -> field, text);
    }

    /** The field's name is asked for only if the word is faulty. */
    private String word(Supplier<String> field, @Nullable String text) {
        String word = text == null ? "" : language.normalize(text, maxLength);
        budget.spend(word.length());
        String flaw = language.flaw(word, maxLength);
        if (flaw != null || language.length(word) == 0) {
            problems.add(field.get(), Objects.requireNonNullElse(flaw, "is blank"), "give another word");
        }
        return word;
    }

    /** A list of words, in which blank ones stay as "". */
    WordList list(String field, List<String> texts) {
        return new WordList(texts, language, maxLength, (entry, text) -> entry(field, entry, text), budget);
    }

    List<String> optionalList(String field, @Nullable List<String> texts) {
        return texts == null ? List.of() : list(field, texts);
    }

    private String entry(String field, int index, String text) {
        String word = language.normalize(text, maxLength);
        String flaw = language.flaw(word, maxLength);
        if (flaw == null) {
            return word;
        }
        problems.add(field + "[" + index + "]", flaw, "correct or remove it");
        return "";
    }

    Ends ends(EndFields given, Set<Move> moves) {
        return ends(given, moves, name -> name);
    }

    List<Ends> pairs(String field, @Nullable List<Pair> given, Set<Move> moves) {
        List<Ends> pairs = new ArrayList<>();
        for (int i = 0; given != null && i < given.size(); i++) {
            int index = i;
            if (given.get(index) != null) {
                pairs.add(ends(given.get(index), moves, name -> field + "[" + index + "]." + name));
            }
        }
        return pairs;
    }

    /** {@code fullName} turns "begin" into the name under which a fault is reported, such as {@code pairs[3].begin} */
    private Ends ends(EndFields given, Set<Move> moves, UnaryOperator<String> fullName) {
        String begin = word(() -> fullName.apply("begin"), given.begin());
        String target = word(() -> fullName.apply("target"), given.target());
        Ends ends = new Ends(begin, target);
        if (moves.contains(Move.ADD_REMOVE) || language.length(begin) == language.length(target)) {
            return ends;
        }
        // A fault in any of these fields could be the cause of the difference.
        if (Stream.of(fullName.apply("begin"), fullName.apply("target"), "moves", "language")
                .noneMatch(problems::has)) {
            String message = "has " + language.length(target) + " letters but begin has " + language.length(begin);
            problems.add(fullName.apply("target"), message, remedyForLengths(ends));
        }
        return ends;
    }

    private String remedyForLengths(Ends ends) {
        String remedy = "give words of one length, or allow the moves change and add-remove";
        // Those who ask a dictionary about two words in ASCII mean English.
        boolean mayHelp = !language.isSet() && (ownList || !Words.isLowerCaseAscii(ends.begin() + ends.target()));
        String tag = mayHelp ? Language.withEqualLengths(ends.begin(), ends.target()) : null;
        if (tag == null) {
            return remedy;
        }
        return remedy + "; or give " + (ownList ? "the" : "your own words and their")
                + " language, since in some, such as " + tag + ", these have one length";
    }
}
