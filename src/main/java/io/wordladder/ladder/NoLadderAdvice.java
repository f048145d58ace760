package io.wordladder.ladder;

import io.wordladder.dictionary.WordRequest;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Reason;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Accents;
import io.wordladder.engine.words.Language;
import io.wordladder.text.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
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
        List<String> both = List.of(begin, target);
        if (ladders.reason() == Reason.TARGET_NOT_IN_WORDS) {
            return aboutUnlisted(
                    "The target " + Quote.of(target) + " is not in the word list",
                    target,
                    ownList ? "check its spelling, or add it to words" : "check its spelling, or choose another target",
                    both);
        }
        String ends = Quote.of(begin) + " and " + Quote.of(target);
        if (ladders.fewestStepsWithHidden() != null) {
            return "Only ladders through hidden words connect " + ends
                    + "; choose other ends, or set showHidden to see one.";
        }
        for (String end : both) {
            String deadEnd = deadEnd(end, both);
            if (deadEnd != null) {
                return deadEnd;
            }
        }
        return limitingFields().isEmpty()
                ? sentence(
                        "No chain of listed words connects " + ends,
                        "choose other ends" + (ownList ? ", or add words that join them" : ""),
                        both)
                : sentence(
                        "No chain of allowed words connects " + ends,
                        "leave out " + limitingFields() + " to allow every listed word, or choose other ends",
                        both);
    }

    /** Names those of maxRarity and avoid that leave words out. It is empty if neither does. */
    String limitingFields() {
        StringJoiner limiting = new StringJoiner(" and ");
        if (rules.maxRarity() < lexicon.rarest()) {
            limiting.add("maxRarity");
        }
        if (!rules.avoid().isEmpty()) {
            limiting.add("avoid");
        }
        return limiting.toString();
    }

    /** Says why no allowed word is one move from this one. Returns null if one is. */
    public @Nullable String deadEnd(String word) {
        return deadEnd(word, List.of(word));
    }

    private @Nullable String deadEnd(String word, List<String> asked) {
        DeadEnd deadEnd = lexicon.deadEnd(word, rules);
        if (deadEnd == null) {
            return null;
        }
        boolean listed = lexicon.contains(word);
        String cause = " word is one move from " + Quote.of(word) + (listed ? "" : ", which is not in the word list");
        if (!deadEnd.hasNeighbors()) {
            return listed
                    ? sentence("No listed" + cause, "choose another word", asked)
                    : aboutUnlisted("No listed" + cause, word, "check its spelling", asked);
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
        return sentence("No allowed" + cause, String.join(" and ", remedies) + ", or choose another word", asked);
    }

    /** If the list has the word with other accents, the sentence says that in place of the usual remedy. */
    private String aboutUnlisted(String cause, String word, String remedy, List<String> asked) {
        ListedWord listed = lexicon.language().isSet() ? null : lexicon.findWithOtherAccents(word);
        if (listed == null || (listed.isHidden() && !rules.showHidden())) {
            return sentence(cause, remedy, asked);
        }
        return cause + ", but " + Quote.of(listed.spelling()) + " is; write it so, or " + howToSetALanguage()
                + " that ignores accents, such as " + Accents.languageThatIgnoresThem(listed.spelling()) + ".";
    }

    /** Joins a cause and its remedy. If the words that were asked about need a language and have none, that remedy comes first. */
    public String sentence(String cause, String remedy, List<String> asked) {
        String tag = lexicon.language().isSet()
                ? null
                : asked.stream()
                        .map(Language::neededFor)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        return cause + "; "
                + (tag == null
                        ? ""
                        : howToSetALanguage() + ", such as " + tag
                                + ", so that a letter and its marks count as one letter; or ")
                + remedy + ".";
    }

    private String howToSetALanguage() {
        return ownList ? "give a language" : "have the dictionary's language set to one";
    }
}
