package io.wordladder.web.request;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.dictionary.PuzzleOrder;
import io.wordladder.engine.Budget;
import io.wordladder.engine.Move;
import io.wordladder.engine.Words;
import io.wordladder.service.Question;
import io.wordladder.service.Question.Ends;
import io.wordladder.service.Settings;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.FieldProblems;
import io.wordladder.web.problem.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Turns validated requests into what the services take. Words are normalised here, once, and the checks
 * are made that need a setting, a dictionary or a second field.
 */
@Component
public class RequestReader {

    private static final int DEFAULT_PAGE_SIZE = 100;
    private static final int DEFAULT_PUZZLE_LENGTH = 4;
    private static final int DEFAULT_PUZZLE_STEPS = 5;
    private static final int DEFAULT_PUZZLE_RARITY = 3;
    private static final int LONGEST_MOVE = 10;
    private static final int DICTIONARIES_NAMED = 50;

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    RequestReader(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        this.limits = settings.limits();
    }

    public <R extends QuestionFields & EndFields> Question question(R request, Budget budget) {
        FieldProblems problems = new FieldProblems();
        Set<Move> moves = moves(request.moves(), problems);
        return question(List.of(ends(request, "", moves, problems)), moves, request, problems, budget);
    }

    public Question batch(BatchRequest request, Budget budget) {
        FieldProblems problems = new FieldProblems();
        Set<Move> moves = moves(request.moves(), problems);
        List<Ends> pairs = new ArrayList<>(request.pairs().size());
        for (EndFields pair : request.pairs()) {
            budget.spend((long) pair.begin().length() + pair.target().length());
            pairs.add(ends(pair, "pairs[" + pairs.size() + "].", moves, problems));
        }
        return question(pairs, moves, request, problems, budget);
    }

    public List<String> path(CheckRequest request, Budget budget) {
        return FieldProblems.check(problems -> words("path", request.path(), problems, budget));
    }

    public int pageSize(AllRequest request) {
        int size = Objects.requireNonNullElse(request.limit(), Math.min(DEFAULT_PAGE_SIZE, limits.pageSize()));
        if (size > limits.pageSize()) {
            throw Refusal.ofField("limit", "is past the page-size limit of " + limits.pageSize(), "page with offset");
        }
        return size;
    }

    public Set<Move> moves(NeighborsQuery query) {
        return FieldProblems.check(problems -> moves(query.moves(), problems));
    }

    public String word(String field, String text) {
        return FieldProblems.check(problems -> word(field, text, problems));
    }

    /** A dictionary named in a URL's path. */
    public Dictionary dictionary(String name) {
        Dictionary dictionary = dictionaries.find(Words.normalize(name));
        if (dictionary == null) {
            throw new Refusal(
                    Code.NOT_FOUND, "there is no dictionary " + Words.quote(name) + "; " + knownDictionaries());
        }
        return dictionary;
    }

    public PuzzleOrder puzzle(PuzzleQuery query) {
        if (query.begin() != null && query.target() != null) {
            throw Refusal.ofField("target", "cannot stand beside begin", "fix one end, or ask /ladder about both");
        }
        String begin = query.begin() == null ? null : word("begin", query.begin());
        String target = query.target() == null ? null : word("target", query.target());
        String fixed = begin == null ? target : begin;
        return new PuzzleOrder(
                fixed == null ? Objects.requireNonNullElse(query.length(), DEFAULT_PUZZLE_LENGTH) : Words.length(fixed),
                Objects.requireNonNullElse(query.steps(), DEFAULT_PUZZLE_STEPS),
                Objects.requireNonNullElse(query.maxRarity(), DEFAULT_PUZZLE_RARITY),
                Objects.requireNonNullElseGet(
                        query.seed(),
                        () -> HexFormat.of()
                                .toHexDigits(ThreadLocalRandom.current().nextLong())),
                begin,
                target);
    }

    private Question question(
            List<Ends> pairs, Set<Move> moves, QuestionFields request, FieldProblems problems, Budget budget) {
        Question question = new Question(
                pairs,
                words("words", request.words(), problems, budget),
                dictionaryName(request, problems),
                moves,
                words("avoid", request.avoid(), problems, budget),
                Objects.requireNonNullElse(request.maxRarity(), Words.OBSCURE));
        problems.refuseIfAny();
        return question;
    }

    /** Null if the caller's own list is to be used. */
    private @Nullable String dictionaryName(QuestionFields request, FieldProblems problems) {
        List<String> words = request.words();
        String given = request.dictionary();
        if (given == null) {
            if (words != null && words.isEmpty()) {
                problems.add("words", "is empty", "list some words, or name a dictionary such as en");
            }
            return words == null ? Dictionaries.DEFAULT : null;
        }
        String name = Words.normalize(given);
        if (words != null && !words.isEmpty()) {
            problems.add("dictionary", "cannot stand beside words", "give one of the two");
        } else if (dictionaries.find(name) == null) {
            problems.add("dictionary", Words.quote(given) + " is unknown; " + knownDictionaries(), "");
        }
        return name;
    }

    private String knownDictionaries() {
        return dictionaries.all().stream()
                .limit(DICTIONARIES_NAMED)
                .map(Dictionary::name)
                .collect(Collectors.joining(", ", "GET /dictionaries lists the known ones: ", ""));
    }

    private Ends ends(EndFields request, String prefix, Set<Move> moves, FieldProblems problems) {
        int problemsBefore = problems.count();
        String begin = word(prefix + "begin", request.begin(), problems);
        String target = word(prefix + "target", request.target(), problems);
        boolean sound = problems.count() == problemsBefore;
        if (sound && !moves.contains(Move.ADD_REMOVE) && Words.length(begin) != Words.length(target)) {
            problems.add(
                    prefix + "target",
                    "has " + Words.length(target) + " letters but begin has " + Words.length(begin),
                    "give words of one length, or allow the move add-remove");
        }
        return new Ends(begin, target);
    }

    private String word(String field, String text, FieldProblems problems) {
        String word = Words.normalize(text, limits.wordLength());
        String flaw = word.isEmpty() ? "is blank" : Words.flaw(word, limits.wordLength());
        if (flaw != null) {
            problems.add(field, flaw, "give another word");
        }
        return word;
    }

    /** Normalises in place, since a copy of a long list would double its memory. Blank entries stay, as "". */
    private List<String> words(String field, @Nullable List<String> list, FieldProblems problems, Budget budget) {
        if (list == null) {
            return List.of();
        }
        // A body's lists were counted as they were parsed, but not a query's.
        if (field.equals("avoid") && list.size() > limits.listSize()) {
            throw ListReader.tooLong(field, "list-size limit", limits.listSize());
        }
        for (int i = 0; i < list.size(); i++) {
            String word = Words.normalize(list.get(i), limits.wordLength());
            budget.spend(word.length());
            String flaw = Words.flaw(word, limits.wordLength());
            if (flaw != null) {
                problems.add(field + "[" + i + "]", flaw, "correct or remove it");
            }
            list.set(i, word);
        }
        return list;
    }

    private static Set<Move> moves(@Nullable List<String> labels, FieldProblems problems) {
        if (labels == null || labels.isEmpty()) {
            return EnumSet.of(Move.CHANGE);
        }
        Set<Move> moves = EnumSet.noneOf(Move.class);
        for (int i = 0; i < labels.size(); i++) {
            String label = Words.normalize(labels.get(i), LONGEST_MOVE);
            Move move = Arrays.stream(Move.values())
                    .filter(known -> known.label().equals(label))
                    .findAny()
                    .orElse(null);
            if (move == null) {
                problems.add(
                        "moves[" + i + "]",
                        Words.quote(label) + " is unknown; the moves are change, add-remove and anagram",
                        "");
            } else {
                moves.add(move);
            }
        }
        return moves;
    }
}
