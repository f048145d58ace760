package io.wordladder.service;

import io.wordladder.explain.Explanation;
import io.wordladder.guard.Budget;
import io.wordladder.index.Subgraph;
import io.wordladder.picture.LadderPicture;
import io.wordladder.reply.AllReply;
import io.wordladder.reply.BatchReply;
import io.wordladder.reply.CheckReply;
import io.wordladder.reply.ExplainReply;
import io.wordladder.reply.GraphReply;
import io.wordladder.reply.LadderReply;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.LadderGraph;
import io.wordladder.search.PathCheck;
import io.wordladder.search.RankedLadders;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.words.Ends;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Answers questions about ladders by breadth-first search. It keeps nothing from one call to the next. */
@Service
public class LadderService {
    private record Picture(String svg, boolean found) {}

    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    LadderService(SearchMetrics metrics, Settings settings) {
        this.metrics = metrics;
        limits = settings.limits();
    }

    public LadderReply ladder(Question question, Budget budget) {
        return metrics.time("ladder", LadderReply::found, () -> {
            ShortestLadders ladders = BidirectionalBfs.search(searchGraph(question, budget));
            return size(budget).add(LadderReply.of(ladders, question.list().dictionary()));
        });
    }

    /** Indexes the list once for all pairs. */
    public BatchReply batch(Question.Batch batch, Budget budget) {
        return metrics.time("batch", () -> {
            List<String> begins = batch.pairs().stream().map(Ends::begin).toList();
            Subgraph subgraph = batch.list().subgraph(batch.rules(), begins, budget);
            ReplySize size = size(budget);
            return new BatchReply(batch.pairs().stream()
                    .map(ends -> BidirectionalBfs.search(new SearchGraph(subgraph, ends.begin(), ends.target())))
                    .map(ladders ->
                            size.add(LadderReply.of(ladders, batch.list().dictionary())))
                    .toList());
        });
    }

    public AllReply all(Question.Page page, Budget budget) {
        return metrics.time("all", AllReply::found, () -> {
            ShortestLadders ladders = BidirectionalBfs.search(searchGraph(page.question(), budget));
            ReplySize size = size(budget);
            RankedLadders ranked = size.rank(ladders);
            size.add(ranked.pageSize(page.offset(), page.limit()) * (ladders.steps() + 1L));
            return AllReply.of(ladders, ranked.count(), ranked.page(page.offset(), page.limit()));
        });
    }

    public CheckReply check(Question.Attempt attempt, Budget budget) {
        return metrics.time("check", reply -> reply.shortestSteps() != null, () -> {
            SearchGraph graph = searchGraph(attempt.question(), attempt.path(), budget);
            CheckReply reply = CheckReply.of(PathCheck.of(graph, attempt.path()));
            size(budget).add(reply.hints().size());
            return reply;
        });
    }

    public GraphReply graph(Question question, Budget budget) {
        return metrics.time("graph", GraphReply::found, () -> {
            ShortestLadders ladders = BidirectionalBfs.search(searchGraph(question, budget));
            LadderGraph graph = ladders.graph();
            size(budget).add(graph.wordsWithEdgeEnds());
            return GraphReply.of(ladders, graph);
        });
    }

    /** Returns an SVG document. */
    public String picture(Question question, Budget budget) {
        return metrics.time("picture", Picture::found, () -> draw(searchGraph(question, budget), budget))
                .svg();
    }

    public ExplainReply explain(Question question, Budget budget) {
        return metrics.time(
                "explain", reply -> Boolean.TRUE.equals(reply.runs().get(0).found()), () -> {
                    Explanation explanation =
                            Explanation.of(searchGraph(question, budget), limits.explainBudget(), budget);
                    size(budget).add(explanation.wordCount());
                    return ExplainReply.of(explanation);
                });
    }

    private Picture draw(SearchGraph graph, Budget budget) {
        ShortestLadders ladders = BidirectionalBfs.search(graph);
        ShortestLadders.Reason reason = ladders.reason();
        if (reason != null) {
            return new Picture(LadderPicture.ofNoLadder(graph.begin(), graph.target(), reason), false);
        }
        LadderGraph drawn = ladders.graph();
        size(budget).addPicture(drawn.wordsWithEdgeEnds());
        return new Picture(LadderPicture.of(drawn, ladders.path(), graph.alphabet()), true);
    }

    private static SearchGraph searchGraph(Question question, Budget budget) {
        return searchGraph(question, List.of(), budget);
    }

    private static SearchGraph searchGraph(Question question, List<String> otherWords, Budget budget) {
        List<String> lookedUp = new ArrayList<>(otherWords);
        lookedUp.add(question.ends().begin());
        Subgraph subgraph = question.list().subgraph(question.rules(), lookedUp, budget);
        return new SearchGraph(
                subgraph, question.ends().begin(), question.ends().target());
    }

    private ReplySize size(Budget budget) {
        return new ReplySize(limits, budget);
    }
}
