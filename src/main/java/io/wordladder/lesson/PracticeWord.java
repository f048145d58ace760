package io.wordladder.lesson;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Clues;
import io.wordladder.engine.Lexicon;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * One of the week's words.
 *
 * @param word normalised, as the engine takes it
 * @param spelling as the sheet prints it
 * @param clue null if it has none
 * @param isKnown whether the list or a clue vouches for its spelling
 */
public record PracticeWord(
        String word, String spelling, @Nullable String clue, boolean isKnown) {
    private static final Predicate<String> NEEDS_A_CAPITAL = Pattern.compile(
                    "i('(m|ll|ve|d))?|(mon|tues|wednes|thurs|fri|satur|sun)day"
                            + "|january|february|march|april|may|june|july|august|september|october|november|december")
            .asMatchPredicate();

    /** {@code word} is the typed text, normalised. {@code ownClues} has the teacher's alone. */
    static PracticeWord of(String typed, String word, ChosenList list, Clues ownClues) {
        String withCapital = StringUtils.capitalize(word);
        boolean needsACapital = list.language().mayBeEnglish() && NEEDS_A_CAPITAL.test(word);
        boolean isListed = needsACapital || isListed(word, list);
        String spelling = word;
        if (Cell.isCapitalised(typed) && needsACapital) {
            spelling = withCapital;
        } else if (Cell.isCapitalised(typed) && !isListed) {
            spelling = typed.replace('’', '\'');
        }
        // The list has a day's clue under its capital, and March and march each have their own.
        String clue = Stream.of(
                        ownClues.of(word),
                        list.clues().of(spelling),
                        list.clues().of(word),
                        list.clues().of(withCapital))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new PracticeWord(word, spelling, clue, isListed || clue != null);
    }

    /** A word counts if the list has it, a clue for it, each of its hyphenated parts, or the owner in a possessive. */
    private static boolean isListed(String word, ChosenList list) {
        Lexicon lexicon = list.lexicon();
        String owner = word.replaceFirst("'s$|(?<=s)'$", "");
        return lexicon.contains(word)
                || list.clues().of(word) != null
                || Stream.of(owner.split("-", -1)).allMatch(lexicon::contains);
    }

    /** An unknown word with a capital is taken for a name. */
    boolean isProbablyMisspelt() {
        return !isKnown && !Cell.isCapitalised(spelling);
    }
}
