package io.wordladder.dictionary;

import io.wordladder.engine.model.LengthStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the {@link DictionaryService} returns. */
public final class DictionaryReplies {
    private DictionaryReplies() {}

    /**
     * The lists that the service holds.
     *
     * @param dictionaries By name, without `lengths`.
     */
    public record DictionariesReply(List<DictionaryReply> dictionaries) {}

    /**
     * A named list.
     *
     * @param name What to give as `dictionary`.
     * @param wordCount Its distinct words.
     * @param sha256 Of its UTF-8 lines `word,rarity`, alphabetical. It changes when the list does.
     * @param language The BCP 47 tag of its language; left out if it has none.
     * @param lengths Figures for each word length; left out of the list of dictionaries.
     */
    public record DictionaryReply(
            String name,
            int wordCount,
            String sha256,
            @Nullable String language,
            @Nullable List<LengthStatistics> lengths) {
        static DictionaryReply of(Dictionary list, @Nullable List<LengthStatistics> lengths) {
            String language = list.language().tag();
            return new DictionaryReply(list.name(), list.wordCount(), list.sha256(), language, lengths);
        }
    }

    /**
     * A word of a dictionary.
     *
     * @param word The word, as the list spells it.
     * @param rarity 1 (everyday) to 5 (obscure).
     * @param neighbors The words one move away, alphabetical.
     * @param hidden True if the service does not offer this word unless `showHidden` is set; otherwise left out.
     * @param clue One short line that leads a child to the word, if the list has one.
     */
    public record WordReply(
            String word,
            int rarity,
            List<String> neighbors,
            @Nullable Boolean hidden,
            @Nullable String clue) {}
}
