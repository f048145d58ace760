package io.wordladder.dictionary;

import io.wordladder.dictionary.DictionaryQuestions.WordQuestion;
import io.wordladder.dictionary.DictionaryReplies.DictionariesReply;
import io.wordladder.dictionary.DictionaryReplies.DictionaryReply;
import io.wordladder.dictionary.DictionaryReplies.WordReply;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.HeapSize;
import io.wordladder.engine.model.LengthStatistics;
import io.wordladder.engine.model.ListedWord;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.AnswerCache;
import io.wordladder.web.admission.CacheKey;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Answers questions that are about a dictionary as a whole, or about one of its words. */
@Service
public class DictionaryService {

    private static final long BYTES_PER_LENGTH = HeapSize.REFERENCE + 2 * HeapSize.SMALL_OBJECT;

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

    /** All lengths are one answer, so that callers who share it wait for a core only once. */
    public DictionaryReply statistics(String name, RequestBudget budget) {
        Dictionary dictionary = dictionaries.require(name);
        CacheKey key = CacheKey.of("statistics", dictionary.name());
        List<LengthStatistics> lengths = metrics.time(
                "statistics",
                () -> cache.get(
                        key,
                        budget,
                        () -> workOutStatistics(dictionary, key, budget),
                        all -> BYTES_PER_LENGTH * all.size()));
        return DictionaryReply.of(dictionary, lengths);
    }

    /** Each length is also kept by itself, so a request that runs out of time leaves less to do for the next. */
    private List<LengthStatistics> workOutStatistics(Dictionary dictionary, CacheKey key, RequestBudget budget) {
        Lexicon lexicon = dictionary.words().open(budget);
        List<LengthStatistics> lengths = new ArrayList<>();
        for (int length : lexicon.lengths()) {
            lengths.add(cache.get(CacheKey.of(key, length), budget, () -> lexicon.statistics(length)));
        }
        return List.copyOf(lengths);
    }

    public WordReply word(WordQuestion question) {
        ChosenList list = question.list();
        ListedWord word = list.lexicon().find(question.word());
        if (word == null) {
            throw ErrorCode.NOT_FOUND.refusal(Quote.of(question.word()) + " is not in the dictionary " + list.name());
        }
        List<String> neighbors =
                metrics.time("neighbors", () -> list.lexicon().neighbors(question.word(), question.rules()));
        question.budget().replySize().addWords(neighbors.size());
        String clue = list.clues().of(word.spelling());
        return new WordReply(word.spelling(), word.rarity(), neighbors, word.isHidden() ? true : null, clue);
    }
}
