package io.wordladder.reply;

import io.swagger.v3.oas.annotations.media.Schema;
import io.wordladder.search.LadderGraph;
import io.wordladder.search.ShortestLadders;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "Every word and move that lies on a shortest ladder.",
        requiredProperties = {"found", "steps", "levels", "edges"})
public record GraphReply(
        @Schema(description = LadderReply.FOUND) boolean found,
        @Schema(description = LadderReply.STEPS) int steps,

        @Schema(description = "The words at each distance from `begin`, alphabetical.")
        List<List<String>> levels,

        @Schema(description = "The moves, sorted by `from`, then `to`.")
        List<Edge> edges,

        @Schema(description = LadderReply.REASON) @Nullable String reason) {

    @Schema(
            description = "One move.",
            requiredProperties = {"from", "to"})
    public record Edge(
            @Schema(description = "The word nearer to `begin`.")
            String from,

            @Schema(description = "The word nearer to `target`.")
            String to) {}

    public static GraphReply of(ShortestLadders ladders, LadderGraph graph) {
        List<Edge> edges = graph.edges().stream()
                .map(edge -> new Edge(edge.from(), edge.to()))
                .toList();
        return new GraphReply(
                ladders.found(), ladders.steps(), graph.levels(), edges, LadderReply.nameOf(ladders.reason()));
    }
}
