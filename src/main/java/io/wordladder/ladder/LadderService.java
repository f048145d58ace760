package io.wordladder.ladder;

import static io.wordladder.web.errors.ErrorCode.NOT_FOUND;

import io.wordladder.dictionary.WordRequest;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Explanation;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.Verdict;
import io.wordladder.ladder.LadderReplies.AllReply;
import io.wordladder.ladder.LadderReplies.BatchReply;
import io.wordladder.ladder.LadderReplies.CheckReply;
import io.wordladder.ladder.LadderReplies.ExplainReply;
import io.wordladder.ladder.LadderReplies.FillReply;
import io.wordladder.ladder.LadderReplies.GraphReply;
import io.wordladder.ladder.LadderReplies.LadderReply;
import io.wordladder.ladder.picture.LadderPicture;
import io.wordladder.settings.Settings;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.CacheKey;
import io.wordladder.web.admission.ReplySize;
import io.wordladder.web.admission.RequestBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Answers questions about ladders by breadth-first search. It keeps nothing from one call to the next. */
@Service
public class LadderService {
    private record Picture(String svg, boolean found) {}

    private final SearchMetrics metrics;
    private final AnswerCache cache;
    private final int explainBudget;

    LadderService(SearchMetrics metrics, AnswerCache cache, Settings settings) {
        this.metrics = metrics;
        this.cache = cache;
        explainBudget = settings.limits().explainBudget();
    }

    public LadderReply ladder(LadderRequest request) {
        return metrics.time("ladder", LadderReply::found, () -> {
            Ladders ladders = search(request);
            return best(ladders, request.prefer, request, () -> NoLadderAdvice.of(ladders, request));
        });
    }

    /** Validation has found the question's list, which is its lexicon, and has made its rules from moves, avoid and maxRarity. */
    private static Ladders search(Question question) {
        return question.lexicon().ladders(question.begin, question.target, question.rules());
    }

    private static LadderReply best(
            Ladders ladders, String prefer, WordRequest request, Supplier<@Nullable String> whyNone) {
        boolean common = prefer.equals("common");
        List<String> path = common ? ladders.commonestPath() : ladders.path();
        Integer fewest = ladders.fewestStepsWithHidden();
        boolean hiddenWordsDoBetter = fewest != null && fewest != path.size() - 1;
        List<String> rareWords = request.namedList() == null ? null : rareWordsBetweenEnds(path, request.lexicon());
        ReplySize.addWords((long) path.size() + (rareWords == null ? 0 : rareWords.size()));
        return new LadderReply(
                !path.isEmpty(),
                Math.max(0, path.size() - 1),
                path,
                common || hiddenWordsDoBetter ? fewest : null,
                path.isEmpty() ? ladders.reason() : null,
                request.dictionaryName(),
                rareWords,
                path.isEmpty() ? whyNone.get() : null);
    }

    private static List<String> rareWordsBetweenEnds(List<String> path, Lexicon lexicon) {
        List<String> rare = new ArrayList<>();
        for (int rung = 1; rung < path.size() - 1; rung++) {
            if (Objects.requireNonNull(lexicon.find(path.get(rung))).rarity() >= Rarity.RARE) {
                rare.add(path.get(rung));
            }
        }
        return rare;
    }

    /** Indexes the list once for all pairs. */
    public BatchReply batch(BatchRequest request) {
        RequestBudget.current().awaitCore();
        return metrics.time("batch", () -> {
            Stream<Ladders> each = request.lexicon().ladders(request.ends, request.rules(), List.of());
            return new BatchReply(each.map(ladders -> best(ladders, request.prefer, request, () -> null))
                    .toList());
        });
    }

    public AllReply all(AllRequest request) {
        return metrics.time("all", AllReply::found, () -> {
            Ladders ladders = search(request);
            ReplySize.addWords(ladders.pageSize(request.offset, request.pageSize) * (ladders.steps() + 1L));
            List<List<String>> page = ladders.page(request.offset, request.pageSize);
            String why = NoLadderAdvice.of(ladders, request);
            return new AllReply(
                    ladders.found(),
                    ladders.steps(),
                    ladders.stepsIfHiddenWordsDoBetter(),
                    ladders.count().toString(),
                    page,
                    ladders.reason(),
                    request.dictionaryName(),
                    why);
        });
    }

    public CheckReply check(CheckRequest request) {
        return metrics.time("check", reply -> reply.shortestSteps() != null, () -> {
            Verdict verdict =
                    request.lexicon().check(request.begin, request.target, request.rules(), request.path, request.veto);
            ReplySize.addWords(verdict.hints().size());
            if (verdict.shortestSteps() != null) {
                return CheckReply.of(verdict, request, null, null);
            }
            Ladders none = search(request);
            return CheckReply.of(verdict, request, none.reason(), NoLadderAdvice.of(none, request));
        });
    }

    /** Most are filled in at once, but a long ladder can take all of the search time. */
    public FillReply fill(FillRequest request) {
        RequestBudget.current().awaitCoreIfSlow();
        return metrics.time("fill", FillReply::found, () -> {
            Filling filling = request.lexicon().fill(request.patterns, request.rules(), request.pageSize);
            ReplySize.addWords((long) filling.ladders().size() * request.patterns.size());
            String why = filling.obstacle() == null ? null : FillAdvice.of(filling.obstacle(), request);
            return new FillReply(
                    why == null, filling.ladders(), filling.more(), filling.unlisted(), request.dictionaryName(), why);
        });
    }

    public GraphReply graph(LadderRequest request) {
        return metrics.time("graph", GraphReply::found, () -> {
            Ladders ladders = search(request);
            ReplySize.addWords(ladders.graphSize());
            String why = NoLadderAdvice.of(ladders, request);
            return new GraphReply(
                    ladders.found(),
                    ladders.steps(),
                    ladders.stepsIfHiddenWordsDoBetter(),
                    ladders.levels(),
                    ladders.edges(),
                    ladders.reason(),
                    request.dictionaryName(),
                    why);
        });
    }

    /** Returns an SVG document. */
    public String picture(LadderRequest request) {
        return metrics.time("picture", Picture::found, () -> draw(request)).svg();
    }

    private Picture draw(LadderRequest request) {
        Ladders ladders = search(request);
        String why = NoLadderAdvice.of(ladders, request);
        if (why != null) {
            return new Picture(LadderPicture.ofNoLadder(ladders.ends(), why), false);
        }
        ReplySize.addPicture(ladders.graphSize());
        return new Picture(LadderPicture.of(ladders, request.lexicon().language()), true);
    }

    public ExplainReply explain(LadderRequest request) {
        return metrics.time("explain", reply -> reply.reason() == null, () -> {
            Ladders ladders = search(request);
            Explanation explained = ladders.explain(explainBudget);
            explained.levels().forEach(level -> ReplySize.addWords(level.size()));
            Stream<List<String>> paths = explained.runs().stream().map(AlgorithmRun::path);
            paths.filter(Objects::nonNull).forEach(path -> ReplySize.addWords(path.size()));
            String why = NoLadderAdvice.of(ladders, request);
            return new ExplainReply(
                    explained.runs(), ladders.reason(), explained.levels(), request.dictionaryName(), why);
        });
    }

    public LadderReply longest(LongestQuery query) {
        return metrics.time("longest", () -> {
            String name = query.dictionaryName();
            CacheKey key = CacheKey.of("longest", name, query.length, query.showHidden);
            Ends ends = cache.get(key, () -> query.lexicon().furthestPair(query.length, query.showHidden))
                    .orElseThrow(() -> NOT_FOUND.refusal("no word in " + name + " has length " + query.length));
            Rules rules = Rules.CLASSIC.withShowHidden(query.showHidden);
            Ladders ladders = query.lexicon().ladders(ends.begin(), ends.target(), rules);
            return best(ladders, "short", query, () -> null);
        });
    }
}
