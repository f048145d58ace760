package io.wordladder.ladder;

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
import io.wordladder.web.ReplySize;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Answers questions about ladders by breadth-first search. It keeps nothing from one call to the next. */
@Service
public class LadderService {
    private record Picture(String svg, boolean found) {}

    private final SearchMetrics metrics;
    private final AnswerCache cache;
    private final Settings.Limits limits;

    LadderService(SearchMetrics metrics, AnswerCache cache, Settings settings) {
        this.metrics = metrics;
        this.cache = cache;
        limits = settings.limits();
    }

    public LadderReply ladder(LadderRequest request) {
        return metrics.time("ladder", LadderReply::found, () -> {
            Ladders ladders = search(request);
            LadderReply reply = best(ladders, request.prefer, request, new ReplySize(limits));
            return reply.found() ? reply : reply.withDetail(NoLadderAdvice.of(ladders, request));
        });
    }

    /** Validation has found the question's list, which is its lexicon, and has made its rules from moves, avoid and maxRarity. */
    private static Ladders search(Question question) {
        return question.lexicon().ladders(question.begin, question.target, question.rules());
    }

    private static LadderReply best(Ladders ladders, String prefer, WordRequest request, ReplySize size) {
        boolean common = prefer.equals("common");
        List<String> path = common ? ladders.commonestPath() : ladders.path();
        Integer fewest = ladders.fewestStepsWithHidden();
        boolean hiddenWordsDoBetter = fewest != null && fewest != path.size() - 1;
        List<String> rareWords = request.namedList() == null ? null : rareWordsBetweenEnds(path, request.lexicon());
        size.add((long) path.size() + (rareWords == null ? 0 : rareWords.size()));
        return new LadderReply(
                !path.isEmpty(),
                Math.max(0, path.size() - 1),
                path,
                common || hiddenWordsDoBetter ? fewest : null,
                path.isEmpty() ? ladders.reason() : null,
                request.dictionaryName(),
                rareWords,
                null);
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
        ReplySize size = new ReplySize(limits);
        return metrics.time(
                "batch",
                () -> new BatchReply(request.lexicon()
                        .ladders(request.ends, request.rules())
                        .map(ladders -> best(ladders, request.prefer, request, size))
                        .toList()));
    }

    public AllReply all(AllRequest request) {
        return metrics.time("all", AllReply::found, () -> {
            Ladders ladders = search(request);
            new ReplySize(limits).add(ladders.pageSize(request.offset, request.pageSize) * (ladders.steps() + 1L));
            return new AllReply(
                    ladders.found(),
                    ladders.steps(),
                    ladders.count().toString(),
                    ladders.page(request.offset, request.pageSize),
                    ladders.reason(),
                    NoLadderAdvice.of(ladders, request));
        });
    }

    public CheckReply check(CheckRequest request) {
        return metrics.time("check", reply -> reply.shortestSteps() != null, () -> {
            Verdict verdict =
                    request.lexicon().check(request.begin, request.target, request.rules(), request.path, request.veto);
            new ReplySize(limits).add(verdict.hints().size());
            if (verdict.shortestSteps() != null) {
                return CheckReply.of(verdict, request.clues(), null, null);
            }
            Ladders none = search(request);
            return CheckReply.of(verdict, request.clues(), none.reason(), NoLadderAdvice.of(none, request));
        });
    }

    /** Most are filled in at once, but a long ladder can take all of the search time. */
    public FillReply fill(FillRequest request) {
        RequestBudget.current().awaitCoreIfSlow();
        return metrics.time("fill", FillReply::found, () -> {
            Filling filling = request.lexicon().fill(request.patterns, request.rules(), request.pageSize);
            new ReplySize(limits).add((long) filling.ladders().size() * request.patterns.size());
            Filling.Obstacle obstacle = filling.obstacle();
            return new FillReply(
                    obstacle == null,
                    filling.ladders(),
                    filling.more(),
                    filling.unlisted(),
                    request.dictionaryName(),
                    obstacle == null ? null : FillAdvice.of(obstacle, request));
        });
    }

    public GraphReply graph(LadderRequest request) {
        return metrics.time("graph", GraphReply::found, () -> {
            Ladders ladders = search(request);
            new ReplySize(limits).add(ladders.graphSize());
            return new GraphReply(
                    ladders.found(),
                    ladders.steps(),
                    ladders.levels(),
                    ladders.edges(),
                    ladders.reason(),
                    NoLadderAdvice.of(ladders, request));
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
            return new Picture(
                    LadderPicture.ofNoLadder(
                            ladders.ends().begin(), ladders.ends().target(), why),
                    false);
        }
        new ReplySize(limits).addPicture(ladders.graphSize());
        return new Picture(LadderPicture.of(ladders, request.lexicon().language()), true);
    }

    public ExplainReply explain(LadderRequest request) {
        return metrics.time("explain", reply -> reply.reason() == null, () -> {
            Ladders ladders = search(request);
            Explanation explained = ladders.explain(limits.explainBudget());
            Stream<List<String>> paths =
                    explained.runs().stream().map(AlgorithmRun::path).filter(Objects::nonNull);
            new ReplySize(limits)
                    .add(Stream.concat(explained.levels().stream(), paths)
                            .mapToLong(List::size)
                            .sum());
            return new ExplainReply(
                    explained.runs(), ladders.reason(), explained.levels(), NoLadderAdvice.of(ladders, request));
        });
    }

    public LadderReply longest(LongestQuery query) {
        return metrics.time("longest", () -> {
            AnswerCache.Key key =
                    AnswerCache.Key.of("longest", query.namedList().name(), query.length, query.showHidden);
            Ends ends = cache.get(key, pair -> 0, () -> query.lexicon().furthestPair(query.length, query.showHidden))
                    .orElseThrow(() -> ErrorCode.NOT_FOUND.refusal(
                            "no word in " + query.dictionaryName() + " has length " + query.length));
            Ladders ladders = query.lexicon()
                    .ladders(ends.begin(), ends.target(), Rules.CLASSIC.withShowHidden(query.showHidden));
            return best(ladders, "short", query, new ReplySize(limits));
        });
    }
}
