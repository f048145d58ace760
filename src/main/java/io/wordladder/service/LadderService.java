package io.wordladder.service;

import io.wordladder.explain.AlgorithmRun;
import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.index.Subgraph;
import io.wordladder.picture.LadderPicture;
import io.wordladder.search.BestLadder;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.LadderGraph;
import io.wordladder.search.PathCheck;
import io.wordladder.search.RankedLadders;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.service.LadderReplies.AllReply;
import io.wordladder.service.LadderReplies.BatchReply;
import io.wordladder.service.LadderReplies.CheckReply;
import io.wordladder.service.LadderReplies.ExplainReply;
import io.wordladder.service.LadderReplies.GraphReply;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.service.question.LadderQuestions;
import io.wordladder.service.question.Question;
import io.wordladder.service.request.AllRequest;
import io.wordladder.service.request.BatchRequest;
import io.wordladder.service.request.CheckRequest;
import io.wordladder.service.request.LadderRequest;
import io.wordladder.settings.Settings;
import io.wordladder.words.Ends;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Answers questions about ladders by breadth-first search. It keeps nothing from one call to the next. */
@Service
public class LadderService {
    private record Picture(String svg, boolean found) {}

    private final LadderQuestions questions;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    LadderService(LadderQuestions questions, SearchMetrics metrics, Settings settings) {
        this.questions = questions;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public LadderReply ladder(LadderRequest request, FieldProblems problems, Budget budget) {
        Question.Single single = questions.single(request, problems, budget);
        Question question = single.question();
        return metrics.time("ladder", LadderReply::found, () -> {
            Subgraph subgraph = question.list()
                    .subgraph(question.rules(), List.of(question.ends().begin()), budget);
            BestLadder best = best(subgraph, question.ends(), single.prefer());
            String detail = best.ladder().found()
                    ? null
                    : NoLadderAdvice.explain(
                            new SearchGraph(
                                    subgraph,
                                    question.ends().begin(),
                                    question.ends().target()),
                            question);
            LadderReply reply =
                    LadderReply.of(best, single.prefer(), question.list().name(), detail);
            return size(budget).add(reply);
        });
    }

    /** Indexes the list once for all pairs. */
    public BatchReply batch(BatchRequest request, FieldProblems problems, Budget budget) {
        Question.Batch batch = questions.batch(request, problems, budget);
        return metrics.time("batch", () -> {
            List<String> begins = batch.pairs().stream().map(Ends::begin).toList();
            Subgraph subgraph = batch.list().subgraph(batch.rules(), begins, budget);
            ReplySize size = size(budget);
            String dictionary = batch.list().name();
            return new BatchReply(batch.pairs().stream()
                    .map(ends -> best(subgraph, ends, batch.prefer()))
                    .map(best -> size.add(LadderReply.of(best, batch.prefer(), dictionary, null)))
                    .toList());
        });
    }

    public AllReply all(AllRequest request, FieldProblems problems, Budget budget) {
        Question.Page page = questions.page(request, problems, budget);
        return metrics.time("all", AllReply::found, () -> {
            ShortestLadders ladders = search(page.question(), budget);
            ReplySize size = size(budget);
            RankedLadders ranked = size.rank(ladders);
            size.add(ranked.pageSize(page.offset(), page.limit()) * (ladders.steps() + 1L));
            List<List<String>> listed = ranked.page(page.offset(), page.limit());
            return new AllReply(
                    ladders.found(),
                    ladders.steps(),
                    ranked.count().toString(),
                    listed,
                    ladders.reason(),
                    NoLadderAdvice.of(ladders, page.question()));
        });
    }

    public CheckReply check(CheckRequest request, FieldProblems problems, Budget budget) {
        Question.Attempt attempt = questions.attempt(request, problems, budget);
        return metrics.time("check", reply -> reply.shortestSteps() != null, () -> {
            SearchGraph graph = searchGraph(attempt.question(), attempt.path(), budget);
            PathCheck check = PathCheck.of(graph, attempt.path());
            CheckReply reply = CheckReply.of(
                    check,
                    attempt.veto(),
                    check.shortest().found() ? null : NoLadderAdvice.explain(graph, attempt.question()));
            size(budget).add(reply.hints().size());
            return reply;
        });
    }

    public GraphReply graph(LadderRequest request, FieldProblems problems, Budget budget) {
        Question question = questions.shortestOnly(request, problems, budget);
        return metrics.time("graph", GraphReply::found, () -> {
            ShortestLadders ladders = search(question, budget);
            LadderGraph graph = ladders.graph();
            size(budget).add(graph.wordsWithEdgeEnds());
            return new GraphReply(
                    ladders.found(),
                    ladders.steps(),
                    graph.levels(),
                    graph.edges(),
                    ladders.reason(),
                    NoLadderAdvice.of(ladders, question));
        });
    }

    /** Returns an SVG document. */
    public String picture(LadderRequest request, FieldProblems problems, Budget budget) {
        Question question = questions.shortestOnly(request, problems, budget);
        return metrics.time("picture", Picture::found, () -> draw(question, budget))
                .svg();
    }

    public ExplainReply explain(LadderRequest request, FieldProblems problems, Budget budget) {
        Question question = questions.shortestOnly(request, problems, budget);
        return metrics.time("explain", reply -> reply.reason() == null, () -> {
            SearchGraph graph = searchGraph(question, List.of(), budget);
            ExplainReply reply = ExplainReply.of(graph, limits.explainBudget(), budget);
            Stream<List<String>> paths =
                    reply.runs().stream().map(AlgorithmRun::path).filter(Objects::nonNull);
            size(budget)
                    .add(Stream.concat(reply.levels().stream(), paths)
                            .mapToLong(List::size)
                            .sum());
            return reply.reason() == null ? reply : reply.withDetail(NoLadderAdvice.explain(graph, question));
        });
    }

    private Picture draw(Question question, Budget budget) {
        ShortestLadders ladders = search(question, budget);
        SearchGraph graph = ladders.searchGraph();
        if (!ladders.found()) {
            return new Picture(
                    LadderPicture.ofNoLadder(graph.begin(), graph.target(), NoLadderAdvice.explain(graph, question)),
                    false);
        }
        LadderGraph drawn = ladders.graph();
        size(budget).addPicture(drawn.wordsWithEdgeEnds());
        return new Picture(LadderPicture.of(drawn, ladders.path(), graph.alphabet()), true);
    }

    private static BestLadder best(Subgraph subgraph, Ends ends, Question.Preference prefer) {
        return BestLadder.of(subgraph, ends.begin(), ends.target(), prefer == Question.Preference.COMMON);
    }

    private static ShortestLadders search(Question question, Budget budget) {
        return BidirectionalBfs.search(searchGraph(question, List.of(), budget));
    }

    /** {@code otherWords} will be looked up beside the ends, so their lengths are indexed too. */
    private static SearchGraph searchGraph(Question question, List<String> otherWords, Budget budget) {
        List<String> starts = new ArrayList<>(otherWords);
        Ends ends = question.ends();
        starts.add(ends.begin());
        Subgraph subgraph = question.list().subgraph(question.rules(), starts, budget);
        return new SearchGraph(subgraph, ends.begin(), ends.target());
    }

    private ReplySize size(Budget budget) {
        return new ReplySize(limits, budget);
    }
}
