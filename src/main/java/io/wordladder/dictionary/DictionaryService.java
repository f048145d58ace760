package io.wordladder.dictionary;

import io.wordladder.dictionary.DictionaryReplies.DictionariesReply;
import io.wordladder.dictionary.DictionaryReplies.DictionaryReply;
import io.wordladder.dictionary.DictionaryReplies.WordReply;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.LengthStatistics;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.settings.Settings;
import io.wordladder.web.ReplySize;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.RequestBudget;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Answers questions that are about a dictionary as a whole, or about one of its words. */
@Service
public class DictionaryService {
    private final Dictionaries dictionaries;
    private final AnswerCache cache;
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    DictionaryService(Dictionaries dictionaries, AnswerCache cache, SearchMetrics metrics, Settings settings) {
        this.dictionaries = dictionaries;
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
    public DictionaryReply statistics(String name) {
        Dictionary dictionary = dictionaries.require(name);
        Lexicon lexicon = dictionary.words().open(RequestBudget.current());
        Function<Integer, LengthStatistics> ofLength = length -> cache.get(
                AnswerCache.Key.of("statistics", dictionary.name(), length),
                figures -> 0,
                () -> lexicon.statistics(length));
        return metrics.time(
                "statistics",
                () -> DictionaryReply.of(
                        dictionary.listing(),
                        lexicon.lengths().stream().map(ofLength).toList()));
    }

    public WordReply word(NeighborsQuery query) {
        return metrics.time("neighbors", () -> {
            ListedWord word = Objects.requireNonNull(query.lexicon().find(query.word));
            List<String> neighbors = query.lexicon().neighbors(query.word, query.rules());
            new ReplySize(limits).add(neighbors.size());
            return new WordReply(
                    word.spelling(),
                    word.rarity(),
                    neighbors,
                    word.isHidden() ? true : null,
                    query.clues().of(word.spelling()));
        });
    }
}
