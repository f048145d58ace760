package io.wordladder.puzzle;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.RequestChecker;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.PuzzleOrder;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.SeriesOrder;
import io.wordladder.engine.words.Language;
import io.wordladder.settings.Settings;
import io.wordladder.sheet.Heading;
import io.wordladder.sheet.Help;
import io.wordladder.web.Seed;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Turns each request into the immutable question that the {@link PuzzleService} answers, or refuses it with all its
 * faults together.
 */
@Component
public class PuzzleQuestions {
    static final int USUAL_LENGTH = 4;

    public record PuzzleQuestion(ChosenList list, PuzzleOrder order, Seed seed, RequestBudget budget) {}

    /**
     * A page of a series.
     *
     * @param ownPairs the caller's own puzzles; empty if the puzzles are drawn
     * @param veto the words that the caller has vetoed
     * @param unfit the service's own words that the series leaves out in the same way
     */
    public record SeriesQuestion(
            ChosenList list,
            SeriesOrder order,
            List<Ends> ownPairs,
            List<String> veto,
            List<String> unfit,
            int offset,
            int limit,
            Seed seed,
            RequestBudget budget) {
        /** All words that the series must not show, beside the hidden ones. */
        List<String> unshown() {
            return unfit.isEmpty()
                    ? veto
                    : Stream.concat(veto.stream(), unfit.stream()).toList();
        }
    }

    public record WorksheetQuestion(SeriesQuestion series, Help help, Heading heading) {}

    /** What a request for a series means where a field is left out. */
    private record Defaults(String dictionary, int limit) {}

    private static final Defaults OF_A_SERIES = new Defaults(Dictionaries.DEFAULT, 30);
    private static final Defaults OF_A_WORKSHEET = new Defaults(Dictionaries.FOR_SCHOOL, 6);

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    PuzzleQuestions(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    public PuzzleQuestion puzzle(PuzzleQuery query, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        checker.chooseDictionary(query.name);
        if (query.begin != null && query.target != null) {
            checker.reject("target", "cannot stand beside begin", "fix one end, or ask /puzzles about both");
        }
        String begin = checker.optionalWord("begin", query.begin);
        String target = checker.optionalWord("target", query.target);
        ChosenList list = checker.listOrRefuse();

        String fixed = begin == null ? target : begin;
        int length = fixed == null ? query.length : list.language().length(fixed);
        Seed seed = Seed.givenOrDrawn(query.seed);
        List<String> unfit = query.showHidden ? List.of() : list.unwelcome();
        PuzzleOrder order = new PuzzleOrder(
                length, query.steps, query.maxRarity, seed.text(), begin, target, query.showHidden, unfit);
        return new PuzzleQuestion(list, order, seed, budget);
    }

    public SeriesQuestion series(SeriesRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        // The ladder of a caller's own pair is not drawn, so it may have unwelcome words as any ladder may.
        Function<ChosenList, List<String>> unfit = hasOwnPairs(request) ? list -> List.of() : ChosenList::unwelcome;
        return series(request, OF_A_SERIES, unfit, checker, budget);
    }

    public WorksheetQuestion worksheet(WorksheetRequest request, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        Help help = checker.choice("help", request.help, List.of(Help.SHADING, Help.CLUES, Help.NONE));
        SeriesQuestion series = series(request, OF_A_WORKSHEET, ChosenList::notForSchool, checker, budget);
        return new WorksheetQuestion(series, help, new Heading(request.title, request.instruction));
    }

    private SeriesQuestion series(
            SeriesRequest request,
            Defaults defaults,
            Function<ChosenList, List<String>> unfitWords,
            RequestChecker checker,
            RequestBudget budget) {
        checker.chooseList(request, defaults.dictionary());
        List<String> avoid = checker.words("avoid", request.avoid);
        List<String> ends = checker.words("ends", request.ends);
        List<String> veto = checker.words("veto", request.veto);
        List<Ends> ownPairs = hasOwnPairs(request) ? ownPairs(request, checker) : List.of();
        String begin = checker.optionalWord("begin", request.begin);
        String target = checker.optionalWord("target", request.target);
        // A pair of unequal lengths is never drawn anyway, so it does no harm.
        List<Ends> skip = checker.pairs("skip", request.skip, EnumSet.allOf(Move.class));
        int limit = pageSize(request, Math.max(defaults.limit(), ownPairs.size()), checker);
        ChosenList list = checker.listOrRefuse();

        if (request.related && list.relatedPairs().isEmpty()) {
            throw NO_SUCH_PUZZLE.refusal("only en and en-us have related pairs;"
                    + " choose one of them, or send your own pairs in place of related");
        }
        Seed seed = ownPairs.isEmpty() ? Seed.givenOrDrawn(request.seed) : Seed.NONE;
        SeriesOrder order = new SeriesOrder(
                length(begin == null ? target : begin, request.length, ends, list.language(), budget),
                begin,
                target,
                request.steps.isEmpty() ? List.of(5) : List.copyOf(request.steps),
                Objects.requireNonNullElse(request.slack, 0),
                new Rules(Rules.CLASSIC.moves(), avoid, request.maxRarity, request.showHidden),
                skip,
                Objects.requireNonNullElse(request.minWays, 1),
                seed.text(),
                ends,
                request.related ? list.relatedPairs() : List.of());
        List<String> unfit = request.showHidden ? List.of() : without(ends, unfitWords.apply(list), list.language());
        return new SeriesQuestion(list, order, ownPairs, veto, unfit, request.offset, limit, seed, budget);
    }

    private static boolean hasOwnPairs(SeriesRequest request) {
        return !request.pairs.isEmpty() || (request.begin != null && request.target != null);
    }

    /** They come from {@code pairs}, or from {@code begin} with {@code target}. */
    private static List<Ends> ownPairs(SeriesRequest request, RequestChecker checker) {
        List<String> misplaced = fieldsThatSteerADraw(request);
        if (!request.pairs.isEmpty()) {
            List<Ends> pairs = checker.pairs("pairs", request.pairs, null);
            for (String field : misplaced) {
                checker.reject(field, "cannot stand beside pairs, since nothing is drawn", "leave it out");
            }
            return pairs;
        }
        Ends pair = checker.ends("", request.begin, request.target, null);
        for (String field : misplaced) {
            String message = "cannot stand beside both begin and target, since nothing is drawn";
            checker.reject(field, message, "leave it out, or fix only one end");
        }
        if (!misplaced.isEmpty()) {
            checker.reject("target", "cannot stand beside begin in a series that is drawn", "fix only one end");
        }
        return List.of(pair);
    }

    /** The names of those that the request gives. */
    private static List<String> fieldsThatSteerADraw(SeriesRequest request) {
        boolean hasPairs = !request.pairs.isEmpty();
        return new Names()
                .addIf(request.length != null, "length")
                .addIf(request.begin != null && hasPairs, "begin")
                .addIf(request.target != null && hasPairs, "target")
                .addIf(!request.steps.isEmpty(), "steps")
                .addIf(request.slack != null, "slack")
                .addIf(!request.skip.isEmpty(), "skip")
                .addIf(request.minWays != null, "minWays")
                .addIf(!request.seed.isEmpty(), "seed")
                .addIf(!request.ends.isEmpty(), "ends")
                .addIf(request.related, "related")
                .toList();
    }

    private int pageSize(SeriesRequest request, int usual, RequestChecker checker) {
        int longest = limits.seriesLength();
        int limit = checker.pageSize(request.limit, Math.min(usual, longest));
        if ((long) request.offset + limit > longest) {
            String message = "plus a limit of " + limit + " is past the series-length limit of " + longest;
            checker.reject("offset", message, "start another series with a new seed");
        }
        return limit;
    }

    /**
     * A fixed end overrules the length that is given. With neither, it is the length that most of the ends have: on a
     * tie the nearest to the usual one, and then the shorter.
     */
    private static int length(
            @Nullable String fixed, @Nullable Integer given, List<String> ends, Language language, Budget budget) {
        if (fixed != null) {
            return language.length(fixed);
        }
        if (given != null) {
            return given;
        }
        Map<Integer, Integer> counts = countByLength(ends, language, budget);
        Comparator<Integer> bestFirst = Comparator.<Integer>comparingInt(letters -> -counts.getOrDefault(letters, 0))
                .thenComparingInt(letters -> Math.abs(letters - USUAL_LENGTH))
                .thenComparingInt(letters -> letters);
        return counts.keySet().stream().min(bestFirst).orElse(USUAL_LENGTH);
    }

    /** Blanks do not count, and a word that is repeated counts once. */
    private static Map<Integer, Integer> countByLength(List<String> words, Language language, Budget budget) {
        long bytes = (long) HeapSize.HASH_ENTRY * words.size() + HeapSize.ofTexts(words);
        budget.reserve(bytes);
        Set<String> seen = new HashSet<>();
        Map<Integer, Integer> counts = new HashMap<>();
        for (String word : words) {
            int length = language.length(word);
            if (length > 0 && seen.add(language.key(word))) {
                counts.merge(length, 1, Integer::sum);
            }
        }
        budget.release(bytes);
        return counts;
    }

    /** A word that the caller names as an end is exempt from the service's own tables. */
    private static List<String> without(List<String> ends, List<String> unfit, Language language) {
        if (ends.isEmpty() || unfit.isEmpty()) {
            return unfit;
        }
        Set<String> others = new LinkedHashSet<>(unfit);
        ends.forEach(end -> others.remove(language.key(end)));
        return List.copyOf(others);
    }
}
