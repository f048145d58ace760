package io.wordladder.ladder;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.Edge;
import io.wordladder.engine.model.Mistake;
import io.wordladder.engine.model.Reason;
import io.wordladder.engine.model.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the {@link LadderService} returns. */
public final class LadderReplies {
    private LadderReplies() {}

    /**
     * The best ladder, or why there is none.
     *
     * @param found Whether there is a ladder.
     * @param steps The moves in `path`; 0 if there is no ladder. They are the fewest, unless `prefer` is `common`.
     * @param path The words from `begin` to `target`, one more than `steps`; empty if there is no ladder.
     * @param shortestSteps The fewest moves, hidden words included. It is given with `prefer` `common`, and when hidden
     *     words would make a shorter ladder or the only one.
     * @param reason Why there is no ladder: `TARGET_NOT_IN_WORDS` or `NOT_CONNECTED`.
     * @param dictionary The named list that gave the answer; left out for your own list.
     * @param rareWords With `dictionary`: the words between the ends that have rarity 4 or 5.
     * @param detail With `reason`: the cause and a remedy, in one sentence for a person. A batch leaves it out.
     */
    public record LadderReply(
            boolean found,
            int steps,
            List<String> path,
            @Nullable Integer shortestSteps,
            @Nullable Reason reason,
            @Nullable String dictionary,
            @Nullable List<String> rareWords,
            @Nullable String detail) {
        LadderReply withDetail(@Nullable String why) {
            return new LadderReply(found, steps, path, shortestSteps, reason, dictionary, rareWords, why);
        }
    }

    /**
     * An answer for each pair.
     *
     * @param results What `POST /ladder` would say for each pair, in order.
     */
    public record BatchReply(List<LadderReply> results) {}

    /**
     * One page of the shortest ladders, and their number.
     *
     * @param found Whether there is a ladder.
     * @param steps The fewest moves; 0 if there is no ladder.
     * @param shortestSteps The fewest moves, hidden words included. It is given only when hidden words would make a
     *     shorter ladder or the only one.
     * @param count The exact number of shortest ladders, in decimal. It can pass 2^64.
     * @param ladders The page, in alphabetical order; empty past the end.
     * @param reason Why there is no ladder: `TARGET_NOT_IN_WORDS` or `NOT_CONNECTED`.
     * @param detail With `reason`: the cause and a remedy, in one sentence for a person.
     * @param dictionary The named list that gave the answer; left out for your own list.
     */
    public record AllReply(
            boolean found,
            int steps,
            @Nullable Integer shortestSteps,
            String count,
            List<List<String>> ladders,
            @Nullable Reason reason,
            @Nullable String dictionary,
            @Nullable String detail) {}

    /**
     * The verdict on a player's words, with hints.
     *
     * @param valid Whether there is no mistake.
     * @param solved Whether the path is valid and ends at `target`.
     * @param mistake The first mistake, if any.
     * @param steps The legal moves before the mistake.
     * @param shortestSteps The fewest moves from `begin`; left out if there is no ladder.
     * @param remainingSteps The fewest moves from the last legal word; left out if there is no ladder.
     * @param hints Every next word on a shortest way from the last legal word, commonest first.
     * @param hint The one word to show a player: the next on the way with the fewest rare words.
     * @param hintClue The clue of `hint`, if the list has one. Show it first, to give less away.
     * @param hintSteps With `hint`: the moves that are left for a player who follows the hints.
     * @param reason Why there is no ladder: `TARGET_NOT_IN_WORDS` or `NOT_CONNECTED`.
     * @param detail With `reason`: the cause and a remedy, in one sentence for a person.
     * @param dictionary The named list that gave the answer; left out for your own list.
     */
    public record CheckReply(
            boolean valid,
            boolean solved,
            @Nullable Mistake mistake,
            int steps,
            @Nullable Integer shortestSteps,
            @Nullable Integer remainingSteps,
            List<String> hints,
            @Nullable String hint,
            @Nullable String hintClue,
            @Nullable Integer hintSteps,
            @Nullable Reason reason,
            @Nullable String dictionary,
            @Nullable String detail) {
        static CheckReply of(Verdict verdict, ChosenList list, @Nullable Reason reason, @Nullable String detail) {
            List<String> hinted = verdict.hintedPath();
            boolean hasHint = hinted.size() > 1;
            return new CheckReply(
                    verdict.mistake() == null,
                    verdict.solved(),
                    verdict.mistake(),
                    verdict.steps(),
                    verdict.shortestSteps(),
                    verdict.remainingSteps(),
                    verdict.hints(),
                    hasHint ? hinted.get(1) : null,
                    hasHint ? list.clues().of(hinted.get(1)) : null,
                    hasHint ? hinted.size() - 1 : null,
                    reason,
                    list.name(),
                    detail);
        }
    }

    /**
     * Every word and move that lies on a shortest ladder.
     *
     * @param found Whether there is a ladder.
     * @param steps The fewest moves; 0 if there is no ladder.
     * @param shortestSteps The fewest moves, hidden words included. It is given only when hidden words would make a
     *     shorter ladder or the only one.
     * @param levels The words at each distance from `begin`, alphabetical.
     * @param edges The moves, sorted by `from`, then `to`.
     * @param reason Why there is no ladder: `TARGET_NOT_IN_WORDS` or `NOT_CONNECTED`.
     * @param detail With `reason`: the cause and a remedy, in one sentence for a person.
     * @param dictionary The named list that gave the answer; left out for your own list.
     */
    public record GraphReply(
            boolean found,
            int steps,
            @Nullable Integer shortestSteps,
            List<List<String>> levels,
            List<Edge> edges,
            @Nullable Reason reason,
            @Nullable String dictionary,
            @Nullable String detail) {}

    /**
     * The textbook algorithms, side by side.
     *
     * @param runs One for each algorithm.
     * @param reason Why there is no ladder: `TARGET_NOT_IN_WORDS` or `NOT_CONNECTED`.
     * @param levels Every word at each distance from `begin`, up to the level of `target`.
     * @param detail With `reason`: the cause and a remedy, in one sentence for a person.
     * @param dictionary The named list that gave the answer; left out for your own list.
     */
    public record ExplainReply(
            List<AlgorithmRun> runs,
            @Nullable Reason reason,
            List<List<String>> levels,
            @Nullable String dictionary,
            @Nullable String detail) {}

    /**
     * The ladders that fit some rungs.
     *
     * @param found Whether any ladder fits.
     * @param ladders The first of them: by the rarity of their rarest filled word, then alphabetically.
     * @param more Whether others fit too.
     * @param unlisted The given words that the list lacks. They are legal all the same.
     * @param dictionary The named list that gave the answer; left out for your own list.
     * @param detail If none fits: the first rung that cannot be reached and a remedy, in one sentence for a person.
     */
    public record FillReply(
            boolean found,
            List<List<String>> ladders,
            boolean more,
            List<String> unlisted,
            @Nullable String dictionary,
            @Nullable String detail) {}
}
