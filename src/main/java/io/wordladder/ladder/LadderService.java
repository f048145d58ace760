package io.wordladder.ladder;

import static io.wordladder.web.errors.ErrorCode.NOT_FOUND;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.engine.Ladders;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.AlgorithmRun;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.model.Explanation;
import io.wordladder.engine.model.Filling;
import io.wordladder.engine.model.Rarity;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.model.Verdict;
import io.wordladder.ladder.LadderQuestions.BatchQuestion;
import io.wordladder.ladder.LadderQuestions.CheckQuestion;
import io.wordladder.ladder.LadderQuestions.FillQuestion;
import io.wordladder.ladder.LadderQuestions.LongestQuestion;
import io.wordladder.ladder.LadderQuestions.PageQuestion;
import io.wordladder.ladder.LadderQuestions.Prefer;
import io.wordladder.ladder.LadderQuestions.Question;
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

    public LadderService(SearchMetrics metrics, AnswerCache cache, Settings settings) {
        this.metrics = metrics;
        this.cache = cache;
        explainBudget = settings.limits().explainBudget();
    }

    public LadderReply ladder(Question question) {
        return metrics.time("ladder", LadderReply::found, () -> {
            Ladders ladders = search(question);
            LadderReply best = best(ladders, question.prefer(), question.list(), question.budget());
            return best.found() ? best : best.withDetail(whyNone(ladders, question));
        });
    }

    private static Ladders search(Question question) {
        Ends ends = question.ends();
        return question.list().lexicon().ladders(ends.begin(), ends.target(), question.rules());
    }

    private static LadderReply best(Ladders ladders, Prefer prefer, ChosenList list, RequestBudget budget) {
        List<String> path = prefer == Prefer.COMMON ? ladders.commonestPath() : ladders.path();
        boolean found = !path.isEmpty();
        Integer fewest = ladders.fewestStepsWithHidden();
        boolean hiddenWordsDoBetter = fewest != null && fewest != path.size() - 1;
        List<String> rareWords = list.isOwn() ? null : rareWordsBetweenEnds(path, list.lexicon());
        budget.replySize().addWords((long) path.size() + (rareWords == null ? 0 : rareWords.size()));
        return new LadderReply(
                found,
                found ? path.size() - 1 : 0,
                path,
                prefer == Prefer.COMMON || hiddenWordsDoBetter ? fewest : null,
                found ? null : ladders.reason(),
                list.name(),
                rareWords,
                /* detail= */ null);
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

    /** Returns null if there is a ladder. */
    private static @Nullable String whyNone(Ladders ladders, Question question) {
        return ladders.found() ? null : NoLadderAdvice.of(ladders, question.list(), question.rules());
    }

    /** Indexes the list once for all pairs. */
    public BatchReply batch(BatchQuestion batch) {
        batch.budget().awaitCore();
        return metrics.time("batch", () -> {
            Stream<Ladders> each = batch.list().lexicon().ladders(batch.pairs(), batch.rules(), List.of());
            return new BatchReply(each.map(ladders -> best(ladders, batch.prefer(), batch.list(), batch.budget()))
                    .toList());
        });
    }

    public AllReply all(PageQuestion page) {
        Question question = page.ladders();
        return metrics.time("all", AllReply::found, () -> {
            Ladders ladders = search(question);
            long laddersOnPage = ladders.pageSize(page.offset(), page.limit());
            question.budget().replySize().addWords(laddersOnPage * (ladders.steps() + 1));
            return new AllReply(
                    ladders.found(),
                    ladders.steps(),
                    ladders.stepsIfHiddenWordsDoBetter(),
                    ladders.count().toString(),
                    ladders.page(page.offset(), page.limit()),
                    ladders.reason(),
                    question.list().name(),
                    whyNone(ladders, question));
        });
    }

    public CheckReply check(CheckQuestion attempt) {
        Question puzzle = attempt.puzzle();
        return metrics.time("check", reply -> reply.shortestSteps() != null, () -> {
            Ends ends = puzzle.ends();
            Lexicon lexicon = puzzle.list().lexicon();
            Verdict verdict =
                    lexicon.check(ends.begin(), ends.target(), puzzle.rules(), attempt.path(), attempt.veto());
            puzzle.budget().replySize().addWords(verdict.hints().size());
            if (verdict.shortestSteps() != null) {
                return CheckReply.of(verdict, puzzle.list(), null, null);
            }
            Ladders none = search(puzzle);
            return CheckReply.of(verdict, puzzle.list(), none.reason(), whyNone(none, puzzle));
        });
    }

    public FillReply fill(FillQuestion question) {
        return metrics.time("fill", FillReply::found, () -> {
            Filling filling = question.list().lexicon().fill(question.rungs(), question.rules(), question.limit());
            question.budget()
                    .replySize()
                    .addWords((long) filling.ladders().size() * question.rungs().size());
            String why = filling.obstacle() == null ? null : FillAdvice.of(filling.obstacle(), question);
            return new FillReply(
                    why == null,
                    filling.ladders(),
                    filling.more(),
                    filling.unlisted(),
                    question.list().name(),
                    why);
        });
    }

    public GraphReply graph(Question question) {
        return metrics.time("graph", GraphReply::found, () -> {
            Ladders ladders = search(question);
            question.budget().replySize().addWords(ladders.graphSize());
            return new GraphReply(
                    ladders.found(),
                    ladders.steps(),
                    ladders.stepsIfHiddenWordsDoBetter(),
                    ladders.levels(),
                    ladders.edges(),
                    ladders.reason(),
                    question.list().name(),
                    whyNone(ladders, question));
        });
    }

    /** Returns an SVG document. */
    public String picture(Question question) {
        return metrics.time("picture", Picture::found, () -> draw(question)).svg();
    }

    private static Picture draw(Question question) {
        Ladders ladders = search(question);
        String why = whyNone(ladders, question);
        if (why != null) {
            return new Picture(LadderPicture.ofNoLadder(ladders.ends(), why), false);
        }
        question.budget().replySize().addPicture(ladders.graphSize());
        return new Picture(LadderPicture.of(ladders, question.list().language()), true);
    }

    public ExplainReply explain(Question question) {
        return metrics.time("explain", reply -> reply.reason() == null, () -> {
            Ladders ladders = search(question);
            Explanation explained = ladders.explain(explainBudget);
            ReplySize size = question.budget().replySize();
            explained.levels().forEach(level -> size.addWords(level.size()));
            for (AlgorithmRun run : explained.runs()) {
                size.addWords(run.path() == null ? 0 : run.path().size());
            }
            return new ExplainReply(
                    explained.runs(),
                    ladders.reason(),
                    explained.levels(),
                    question.list().name(),
                    whyNone(ladders, question));
        });
    }

    public LadderReply longest(LongestQuestion question) {
        ChosenList list = question.list();
        int length = question.length();
        return metrics.time("longest", () -> {
            CacheKey key = CacheKey.of("longest", list.name(), length, question.showHidden());
            Ends ends = cache.get(
                            key, question.budget(), () -> list.lexicon().furthestPair(length, question.showHidden()))
                    .orElseThrow(() -> NOT_FOUND.refusal("no word in " + list.name() + " has length " + length));
            Rules rules = Rules.CLASSIC.withShowHidden(question.showHidden());
            return best(
                    list.lexicon().ladders(ends.begin(), ends.target(), rules), Prefer.SHORT, list, question.budget());
        });
    }
}
