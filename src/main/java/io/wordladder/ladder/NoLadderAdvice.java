package io.wordladder.ladder;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.model.DeadEnd;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.engine.model.Reason;
import io.wordladder.engine.model.Rules;
import io.wordladder.text.Quote;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Says in one sentence why there is no ladder, and what to change. It never names a hidden word.
 *
 * @param asked the words that the request asked about
 */
public record NoLadderAdvice(ChosenList list, Rules rules, List<String> asked) {
    /** There must be no ladder. */
    public static String of(Ladders ladders, ChosenList list, Rules rules) {
        return new NoLadderAdvice(list, rules, ladders.ends().toList()).explain(ladders);
    }

    private String explain(Ladders ladders) {
        String target = ladders.ends().target();
        if (ladders.reason() == Reason.TARGET_NOT_IN_WORDS) {
            String remedy = "check its spelling, or " + (list.isOwn() ? "add it to words" : "choose another target");
            return aboutUnlisted("The target " + Quote.of(target) + " is not in the word list", target, remedy);
        }
        String ends = Quote.of(ladders.ends().begin()) + " and " + Quote.of(target);
        if (ladders.fewestStepsWithHidden() != null) {
            return "Only ladders through hidden words connect " + ends
                    + "; choose other ends, or set showHidden to see one.";
        }
        for (String end : asked) {
            String deadEnd = deadEnd(end);
            if (deadEnd != null) {
                return deadEnd;
            }
        }
        if (limitingFields().isEmpty()) {
            String remedy = "choose other ends" + (list.isOwn() ? ", or add words that join them" : "");
            return sentence("No chain of listed words connects " + ends, remedy);
        }
        String remedy = "leave out " + limitingFields() + " to allow every listed word, or choose other ends";
        return sentence("No chain of allowed words connects " + ends, remedy);
    }

    /** Names those of maxRarity and avoid that leave words out. It is empty if neither does. */
    String limitingFields() {
        boolean barsRareWords = rules.maxRarity() < list.lexicon().rarest();
        if (rules.avoid().isEmpty()) {
            return barsRareWords ? "maxRarity" : "";
        }
        return barsRareWords ? "maxRarity and avoid" : "avoid";
    }

    /** Says why no allowed word is one move from this one. Returns null if one is. */
    public @Nullable String deadEnd(String word) {
        DeadEnd deadEnd = list.lexicon().deadEnd(word, rules);
        if (deadEnd == null) {
            return null;
        }
        boolean listed = list.lexicon().contains(word);
        String cause = " word is one move from " + Quote.of(word) + (listed ? "" : ", which is not in the word list");
        if (!deadEnd.hasNeighbors()) {
            return listed
                    ? sentence("No listed" + cause, "choose another word")
                    : aboutUnlisted("No listed" + cause, word, "check its spelling");
        }
        DeadEnd.Neighbor nearest = deadEnd.nearest();
        if (nearest == null) {
            return "No allowed" + cause + "; its only neighbours are hidden, so choose another word.";
        }
        StringJoiner remedies = new StringJoiner(" and ");
        if (nearest.rarity() > rules.maxRarity()) {
            remedies.add("raise maxRarity to " + nearest.rarity());
        }
        if (nearest.isAvoided()) {
            remedies.add("take " + Quote.of(nearest.word()) + " out of avoid");
        }
        return sentence("No allowed" + cause, remedies + ", or choose another word");
    }

    /** If the list has the word with other accents, the sentence says that in place of the usual remedy. */
    private String aboutUnlisted(String cause, String word, String remedy) {
        ListedWord listed = hasLanguage() ? null : list.lexicon().findWithOtherAccents(word);
        if (listed == null || (listed.isHidden() && !rules.showHidden())) {
            return sentence(cause, remedy);
        }
        return cause + ", but " + Quote.of(listed.spelling()) + " is; write it so, or " + howToIgnoreAccents() + ".";
    }

    /** Joins a cause and its remedy. Where accents count only because the list has no language, it says that too. */
    public String sentence(String cause, String remedy) {
        boolean accentsMayBeTheCause = !hasLanguage() && list.lexicon().accentsMatterFor(asked);
        return cause + "; " + remedy + (accentsMayBeTheCause ? "; or " + howToIgnoreAccents() : "") + ".";
    }

    /** It names no language. Several ignore accents, each other ones, and only the caller knows which is the list's. */
    private String howToIgnoreAccents() {
        String step = list.isOwn() ? "give the list's language" : "have the dictionary's language set";
        return step + " if its games ignore accents, since without one each accent counts";
    }

    private boolean hasLanguage() {
        return list.lexicon().language().isSet();
    }
}
