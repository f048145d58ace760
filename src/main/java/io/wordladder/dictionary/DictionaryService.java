package io.wordladder.dictionary;

import io.wordladder.dictionary.DictionaryReplies.DictionariesReply;
import io.wordladder.dictionary.DictionaryReplies.DictionaryReply;
import io.wordladder.dictionary.DictionaryReplies.WordReply;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.LengthStatistics;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.CacheKey;
import io.wordladder.web.admission.ReplySize;
import io.wordladder.web.admission.RequestBudget;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Answers questions that are about a dictionary as a whole, or about one of its words. */
@Service
public class DictionaryService {

    private final Dictionaries dictionaries;
    private final AnswerCache cache;
    private final SearchMetrics metrics;

    DictionaryService(Dictionaries dictionaries, AnswerCache cache, SearchMetrics metrics) {
        this.dictionaries = dictionaries;
        this.cache = cache;
        this.metrics = metrics;
    }

    public DictionariesReply list() {
        Stream<Dictionary> all = dictionaries.all().stream();
        return new DictionariesReply(
                all.map(one -> DictionaryReply.of(one, null)).toList());
    }

    /** Each length is kept by itself, so a request that runs out of time leaves less to do for the next. */
    public DictionaryReply statistics(String name) {
        Dictionary dictionary = dictionaries.require(name);
        Lexicon lexicon = dictionary.words().open(RequestBudget.current());
        Stream<LengthStatistics> lengths = lexicon.lengths().stream()
                .map(length -> cache.get(
                        CacheKey.of("statistics", dictionary.name(), length), () -> lexicon.statistics(length)));
        return metrics.time("statistics", () -> DictionaryReply.of(dictionary, lengths.toList()));
    }

    public WordReply word(NeighborsQuery query) {
        ListedWord word = Objects.requireNonNull(query.lexicon().find(query.word));
        List<String> neighbors = metrics.time("neighbors", () -> query.lexicon().neighbors(query.word, query.rules));
        ReplySize.addWords(neighbors.size());
        String clue = query.clues().of(word.spelling());
        return new WordReply(word.spelling(), word.rarity(), neighbors, word.isHidden() ? true : null, clue);
    }
}
