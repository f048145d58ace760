package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.LengthStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "A named list.",
        requiredProperties = {"name", "wordCount", "sha256"})
public record DictionaryReply(
        @Schema(description = "What to give as `dictionary`.")
        String name,

        @Schema(description = "Its distinct words.") int wordCount,

        @Schema(description = "Of its UTF-8 lines `word,rarity`, alphabetical. It changes when the list does.")
        String sha256,

        @Schema(description = "Figures for each word length; left out of the list of dictionaries.") @Nullable
        List<Length> lengths) {

    @Schema(
            description = "The words of one length, under the move `change`.",
            requiredProperties = {"length", "wordCount", "edges", "components", "largestComponent", "isolated"})
    public record Length(
            @Schema(description = "The letters in each word.")
            int length,

            @Schema(description = "The words of that length.")
            int wordCount,

            @Schema(description = "The pairs of words that are one move apart.")
            long edges,

            @Schema(description = "The sets of words that ladders connect, isolated words included.")
            int components,

            @Schema(description = "The words in the largest such set.")
            int largestComponent,

            @Schema(description = "The words that have no neighbour.")
            int isolated) {

        static Length of(LengthStatistics figures) {
            return new Length(
                    figures.length(),
                    figures.wordCount(),
                    figures.edges(),
                    figures.components(),
                    figures.largestComponent(),
                    figures.isolated());
        }
    }

    public static DictionaryReply of(Dictionary dictionary, @Nullable List<LengthStatistics> statistics) {
        return new DictionaryReply(
                dictionary.name(),
                dictionary.wordCount(),
                dictionary.sha256(),
                statistics == null ? null : statistics.stream().map(Length::of).toList());
    }
}
