package io.wordladder.service;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.FurthestPair;
import io.wordladder.dictionary.LengthStatistics;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.BestLadder;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.service.DictionaryReplies.DictionariesReply;
import io.wordladder.service.DictionaryReplies.DictionaryReply;
import io.wordladder.service.DictionaryReplies.WordReply;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.service.question.DictionaryQuestions;
import io.wordladder.service.question.Question;
import io.wordladder.service.request.LongestQuery;
import io.wordladder.service.request.NeighborsQuery;
import io.wordladder.settings.Settings;
import java.util.List;
import java.util.function.IntFunction;
import org.springframework.stereotype.Service;

/** Answers questions that are about a dictionary as a whole, or about one of its words. */
@Service
public class DictionaryService {
    private final Dictionaries dictionaries;
    private final DictionaryQuestions questions;
    private final AnswerCache cache;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    DictionaryService(
            Dictionaries dictionaries,
            DictionaryQuestions questions,
            AnswerCache cache,
            SearchMetrics metrics,
            Settings settings) {
        this.dictionaries = dictionaries;
        this.questions = questions;
        this.cache = cache;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public DictionariesReply list() {
        return new DictionariesReply(dictionaries.all().stream()
                .map(dictionary -> DictionaryReply.of(dictionary, null))
                .toList());
    }

    /** Each length is kept by itself, so a request that runs out of time leaves less to do for the next. */
    public DictionaryReply statistics(String name, Budget budget) {
        Dictionary dictionary = questions.dictionary(name);
        IntFunction<LengthStatistics> ofLength = length -> cache.get(
                new CacheKeys.Statistics(dictionary, length),
                budget,
                () -> LengthStatistics.of(dictionary.graph(), length, budget));
        return metrics.time(
                "statistics",
                () -> DictionaryReply.of(
                        dictionary.listing(),
                        dictionary.graph().lengths().stream()
                                .map(ofLength::apply)
                                .toList()));
    }

    public WordReply word(String name, String text, NeighborsQuery query, FieldProblems problems, Budget budget) {
        Question.Lookup lookup = questions.lookup(name, text, query, problems, budget);
        return metrics.time("neighbors", () -> {
            WordGraph graph = lookup.dictionary().graph();
            String word = lookup.word();
            List<String> neighbors =
                    new SearchGraph(new Subgraph(graph, lookup.rules(), budget), word, word).neighbors(word);
            new ReplySize(limits, budget).add(neighbors.size());
            int number = graph.number(word);
            return new WordReply(
                    graph.word(number), graph.rarity(number), neighbors, graph.isHidden(number) ? true : null);
        });
    }

    public LadderReply longest(String name, LongestQuery query, FieldProblems problems, Budget budget) {
        Question.Longest question = questions.longest(name, query, problems);
        Dictionary dictionary = question.dictionary();
        return metrics.time("longest", () -> {
            Subgraph classic = new Subgraph(dictionary.graph(), question.rules(), budget);
            FurthestPair pair = cache.get(
                            new CacheKeys.Longest(question), budget, () -> FurthestPair.of(classic, question.length()))
                    .orElseThrow(() -> ErrorCode.NOT_FOUND.refusal(
                            "no word in " + dictionary.name() + " has length " + question.length()));
            ShortestLadders ladders = BidirectionalBfs.search(new SearchGraph(classic, pair.begin(), pair.target()));
            return new ReplySize(limits, budget)
                    .add(LadderReply.of(
                            new BestLadder(ladders, ladders), Question.Preference.SHORT, dictionary.name(), null));
        });
    }
}
