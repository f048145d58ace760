package io.wordladder.service;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.FurthestPair;
import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.index.Subgraph;
import io.wordladder.index.WordGraph;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.SearchGraph;
import io.wordladder.search.ShortestLadders;
import io.wordladder.service.DictionaryReplies.DictionariesReply;
import io.wordladder.service.DictionaryReplies.DictionaryReply;
import io.wordladder.service.DictionaryReplies.WordReply;
import io.wordladder.service.LadderReplies.LadderReply;
import io.wordladder.words.Rules;
import java.util.List;
import org.springframework.stereotype.Service;

/** Answers questions that are about a dictionary as a whole, or about one of its words. */
@Service
public class DictionaryService {
    private final Dictionaries dictionaries;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    private final AnswerCache cache;

    DictionaryService(Dictionaries dictionaries, AnswerCache cache, SearchMetrics metrics, Settings settings) {
        this.cache = cache;
        this.dictionaries = dictionaries;
        this.metrics = metrics;
        limits = settings.limits();
    }

    public DictionariesReply list() {
        return new DictionariesReply(dictionaries.all().stream()
                .map(dictionary -> DictionaryReply.of(dictionary, null))
                .toList());
    }

    public DictionaryReply statistics(Dictionary dictionary, Budget budget) {
        AnswerCache.Key key = new AnswerCache.Key("statistics", dictionary, 0);
        return metrics.time(
                "statistics",
                () -> DictionaryReply.of(
                        dictionary.listing(),
                        cache.share(key, () -> dictionary.statistics(budget), lengths -> 8L * lengths.size())));
    }

    public WordReply word(Question.Lookup lookup, Budget budget) {
        return metrics.time("neighbors", () -> {
            WordGraph graph = lookup.dictionary().graph();
            String word = lookup.word();
            List<String> neighbors =
                    new SearchGraph(new Subgraph(graph, lookup.rules(), budget), word, word).neighbors(word);
            new ReplySize(limits, budget).add(neighbors.size());
            int number = graph.number(word);
            return new WordReply(graph.word(number), graph.rarity(number), neighbors);
        });
    }

    public LadderReply longest(Question.Longest question, Budget budget) {
        Dictionary dictionary = question.dictionary();
        int length = question.length();
        if (dictionary.graph().wordsOfLength(length).isEmpty()) {
            throw ErrorCode.NOT_FOUND.refusal("no word in " + dictionary.name() + " has length " + length);
        }
        return metrics.time("longest", () -> {
            FurthestPair pair = cache.share(
                    new AnswerCache.Key("longest", question, 0),
                    () -> dictionary.furthestPair(length, budget),
                    found -> 0);
            Subgraph classic = new Subgraph(dictionary.graph(), Rules.CLASSIC, budget);
            ShortestLadders ladders = BidirectionalBfs.search(new SearchGraph(classic, pair.begin(), pair.target()));
            return new ReplySize(limits, budget)
                    .add(LadderReply.of(ladders, Question.Preference.SHORT, dictionary.name()));
        });
    }
}
