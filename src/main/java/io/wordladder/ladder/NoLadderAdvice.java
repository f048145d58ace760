package io.wordladder.ladder;

import io.wordladder.dictionary.WordRequest;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Reason;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Accents;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says in one sentence why there is no ladder, and what to change. It never names a hidden word. */
public final class NoLadderAdvice {
    private final Lexicon lexicon;
    private final Rules rules;
    private final boolean ownList;

    public NoLadderAdvice(WordRequest request, Rules rules) {
        lexicon = request.lexicon();
        ownList = request.namedList() == null;
        this.rules = rules;
    }

    static @Nullable String of(Ladders ladders, Question question) {
        return ladders.found() ? null : new NoLadderAdvice(question, question.rules()).explain(ladders);
    }

    /** There must be no ladder. */
    public String explain(Ladders ladders) {
        String begin = ladders.ends().begin();
        String target = ladders.ends().target();
        if (ladders.reason() == Reason.TARGET_NOT_IN_WORDS) {
            String remedy = ownList
                    ? "; check its spelling, or add it to words"
                    : "; check its spelling, or choose another target";
            return "The target " + Quote.of(target) + " is not in the word list"
                    + Objects.requireNonNullElse(aboutAccents(target), remedy) + ".";
        }
        String ends = Quote.of(begin) + " and " + Quote.of(target);
        if (ladders.fewestStepsWithHidden() != null) {
            return "Only ladders through hidden words connect " + ends
                    + "; choose other ends, or set showHidden to see one.";
        }
        for (String end : List.of(begin, target)) {
            String deadEnd = deadEnd(end);
            if (deadEnd != null) {
                return deadEnd;
            }
        }
        List<String> limiting = new ArrayList<>();
        if (rules.maxRarity() < lexicon.rarest()) {
            limiting.add("maxRarity");
        }
        if (!rules.avoid().isEmpty()) {
            limiting.add("avoid");
        }
        return limiting.isEmpty()
                ? "No chain of listed words connects " + ends + "; choose other ends"
                        + (ownList ? ", or add words that join them." : ".")
                : "No chain of allowed words connects " + ends + "; leave out " + String.join(" and ", limiting)
                        + " to allow every listed word, or choose other ends.";
    }

    /** Says why no allowed word is one move from this one. Returns null if one is. */
    public @Nullable String deadEnd(String word) {
        DeadEnd deadEnd = lexicon.deadEnd(word, rules);
        if (deadEnd == null) {
            return null;
        }
        boolean listed = lexicon.contains(word);
        String cause = " word is one move from " + Quote.of(word) + (listed ? "" : ", which is not in the word list");
        if (!deadEnd.hasNeighbors()) {
            return "No listed" + cause
                    + (listed
                            ? "; choose another word"
                            : Objects.requireNonNullElse(aboutAccents(word), "; check its spelling"))
                    + ".";
        }
        DeadEnd.Neighbor nearest = deadEnd.nearest();
        if (nearest == null) {
            return "No allowed" + cause + "; its only neighbours are hidden, so choose another word.";
        }
        List<String> remedies = new ArrayList<>();
        if (nearest.rarity() > rules.maxRarity()) {
            remedies.add("raise maxRarity to " + nearest.rarity());
        }
        if (nearest.isAvoided()) {
            remedies.add("take " + Quote.of(nearest.word()) + " out of avoid");
        }
        return "No allowed" + cause + "; " + String.join(" and ", remedies) + ", or choose another word.";
    }

    /** The rest of a sentence about an unlisted word, if the list has it with other accents. */
    private @Nullable String aboutAccents(String word) {
        ListedWord listed = lexicon.language().isSet() ? null : lexicon.findWithOtherAccents(word);
        if (listed == null || (listed.isHidden() && !rules.showHidden())) {
            return null;
        }
        return ", but " + Quote.of(listed.spelling()) + " is; write it so, or "
                + (ownList ? "give a language" : "have the dictionary's language set to one")
                + " that ignores accents, such as " + Accents.languageThatIgnoresThem(listed.spelling());
    }
}
