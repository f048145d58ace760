package io.wordladder.service.question;

import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.puzzle.PuzzleDraw.PuzzleOrder;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.service.request.PuzzleQuery;
import io.wordladder.service.request.SeriesFields;
import io.wordladder.settings.Settings;
import io.wordladder.words.Move;
import io.wordladder.words.Rules;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the requests for puzzles. Each method refuses its request if any field is faulty. */
@Component
public class PuzzleQuestions {
    private static final int USUAL_LENGTH = 4;
    private static final int USUAL_PAR = 5;
    private static final int USUAL_MAX_RARITY = 3;

    /** A puzzle's length, and the end that the caller has fixed, if any. */
    private record FixedEnd(
            int length, @Nullable String begin, @Nullable String target) {}

    private final ListChooser lists;
    private final Settings.Limits limits;

    PuzzleQuestions(ListChooser lists, Settings settings) {
        this.lists = lists;
        limits = settings.limits();
    }

    public Question.Draw draw(String name, PuzzleQuery query, FieldProblems problems, Budget budget) {
        Dictionary dictionary = lists.dictionaryInPath(name, problems);
        WordReader words = lists.wordReader(dictionary, problems, budget);
        FixedEnd fixed = fixedEnd(query.begin(), query.target(), query.length(), words, problems);
        problems.refuseIfAny();
        int par = Objects.requireNonNullElse(query.steps(), USUAL_PAR);
        int maxRarity = Objects.requireNonNullElse(query.maxRarity(), USUAL_MAX_RARITY);
        return new Question.Draw(
                dictionary,
                new PuzzleOrder(
                        fixed.length(),
                        par,
                        maxRarity,
                        seed(query.seed()),
                        fixed.begin(),
                        fixed.target(),
                        Boolean.TRUE.equals(query.showHidden())));
    }

    public Question.SeriesPage seriesPage(SeriesFields request, int usualLimit, FieldProblems problems, Budget budget) {
        WordReader words = lists.wordReader(request, problems, budget);
        WordSource source = lists.source(request, words, problems);
        SeriesOrder order = order(request, words, problems);
        List<String> veto = words.optionalList("veto", request.veto());
        int offset = Objects.requireNonNullElse(request.offset(), 0);
        int limit = Options.pageSize(request.limit(), Math.min(usualLimit, limits.seriesLength()), limits, problems);
        if ((long) offset + limit > limits.seriesLength()) {
            String message =
                    "plus a limit of " + limit + " is past the series-length limit of " + limits.seriesLength();
            problems.add("offset", message, "start another series with a new seed");
        }
        problems.refuseIfAny();
        return new Question.SeriesPage(source, order, veto, offset, limit);
    }

    private static SeriesOrder order(SeriesFields request, WordReader words, FieldProblems problems) {
        FixedEnd fixed = fixedEnd(request.begin(), request.target(), request.length(), words, problems);
        List<Integer> steps = request.steps();
        int maxRarity = Objects.requireNonNullElse(request.maxRarity(), USUAL_MAX_RARITY);
        return new SeriesOrder(
                fixed.length(),
                fixed.begin(),
                fixed.target(),
                (steps == null || steps.isEmpty()) ? List.of(USUAL_PAR) : steps,
                Objects.requireNonNullElse(request.slack(), 0),
                new Rules(
                        Rules.CLASSIC.moves(),
                        words.optionalList("avoid", request.avoid()),
                        maxRarity,
                        Boolean.TRUE.equals(request.showHidden())),
                // A pair of unequal lengths is never drawn anyway, so it does no harm.
                words.pairs("skip", request.skip(), EnumSet.allOf(Move.class)),
                Objects.requireNonNullElse(request.minWays(), 1),
                seed(request.seed()),
                words.optionalList("ends", request.ends()));
    }

    private static FixedEnd fixedEnd(
            @Nullable String begin,
            @Nullable String target,
            @Nullable Integer length,
            WordReader words,
            FieldProblems problems) {
        if (begin != null && target != null) {
            problems.add("target", "cannot stand beside begin", "fix one end, or ask /ladder about both");
        }
        String first = begin == null ? null : words.word("begin", begin);
        String last = target == null ? null : words.word("target", target);
        String fixed = first == null ? last : first;
        int letters = fixed == null
                ? Objects.requireNonNullElse(length, USUAL_LENGTH)
                : words.language().length(fixed);
        return new FixedEnd(letters, first, last);
    }

    /** Draws a seed if none is given. A form sends an empty one for one that was left out. */
    private static String seed(@Nullable String given) {
        return (given == null || given.isEmpty())
                ? HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())
                : given;
    }
}
