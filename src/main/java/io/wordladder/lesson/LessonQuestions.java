package io.wordladder.lesson;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Clues;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.RequestChecker;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Words;
import io.wordladder.settings.Settings;
import io.wordladder.sheet.Heading;
import io.wordladder.text.Quote;
import io.wordladder.web.Seed;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.FieldProblems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Turns each request into the immutable question that the {@link LessonService} answers, or refuses it with all its
 * faults together.
 */
@Component
public class LessonQuestions {
    private static final int MOST_WORDS = 100;
    private static final int LONGEST_CLUE = 200;

    // What reading one char of a pasted list takes, with its pieces and matches.
    private static final int EFFORT_PER_CHAR = 200;
    private static final int BYTES_PER_CHAR = 100;

    /**
     * A lesson that a teacher asks for.
     *
     * @param typed the text of the list, as it was pasted
     * @param practice its words, each once
     * @param ignored the pieces of it that are no words of the list
     * @param clues the teacher's clues, and then the list's
     */
    public record LessonQuestion(
            ChosenList list,
            String typed,
            List<PracticeWord> practice,
            List<String> ignored,
            int steps,
            Rules rules,
            Clues clues,
            Seed seed,
            RequestBudget budget) {
        /** Takes any normalised word of a ladder. */
        @Nullable
        String clueOf(String word) {
            return find(word).map(PracticeWord::clue).orElseGet(() -> clues.of(word));
        }

        String spellingOf(String word) {
            return find(word).map(PracticeWord::spelling).orElse(word);
        }

        Optional<PracticeWord> find(String word) {
            return practice.stream().filter(one -> one.word().equals(word)).findFirst();
        }
    }

    public record SheetQuestion(LessonQuestion lesson, Heading heading) {}

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    LessonQuestions(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    public LessonQuestion lesson(LessonRequest request, FieldProblems problems, RequestBudget budget) {
        return lesson(request, String.join("\n", request.practice), /* needsWords= */ true, problems, budget);
    }

    /** With no text, the page is the form alone. */
    public SheetQuestion sheet(LessonSheetRequest request, FieldProblems problems, RequestBudget budget) {
        String typed =
                request.packed.isEmpty() ? String.join("\n", request.practice) : SheetAddress.unpack(request.packed);
        LessonQuestion lesson = lesson(request, typed, /* needsWords= */ !typed.isBlank(), problems, budget);
        return new SheetQuestion(lesson, new Heading(request.title, request.instruction));
    }

    private LessonQuestion lesson(
            LessonRequest request, String typed, boolean needsWords, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        checker.chooseList(request, Dictionaries.FOR_SCHOOL);
        List<String> avoid = checker.words("avoid", request.avoid);
        budget.reserve((long) BYTES_PER_CHAR * typed.length());
        budget.spend((long) EFFORT_PER_CHAR * typed.length());
        PastedList pasted = PastedList.read(typed, checker::isWellKnown);
        Map<String, String> typedByWord = distinctWords(pasted, checker);
        if (typedByWord.isEmpty() && needsWords) {
            checker.reject("practice", "has no word", "give the words to practice, such as rain, train, play");
        }
        Map<String, String> ownClues = cluesByKey(request.clues, checker);
        ChosenList list = checker.listOrRefuse();

        Clues teachers = Clues.NONE.overruledBy(ownClues, list.language());
        List<PracticeWord> practice = new ArrayList<>();
        typedByWord.forEach((word, asTyped) -> practice.add(PracticeWord.of(asTyped, word, list, teachers)));
        return new LessonQuestion(
                list,
                typed,
                List.copyOf(practice),
                pasted.ignored(),
                request.steps,
                new Rules(Set.of(Move.CHANGE, Move.ADD_REMOVE), avoid, request.maxRarity, request.showHidden),
                list.clues().overruledBy(ownClues, list.language()),
                practice.isEmpty() ? Seed.NONE : Seed.givenOrDrawn(request.seed),
                budget);
    }

    /** For each normalised word, how it was first typed. */
    private static Map<String, String> distinctWords(PastedList pasted, RequestChecker checker) {
        Map<String, String> typedByWord = new LinkedHashMap<>();
        for (String typed : pasted.words()) {
            typedByWord.putIfAbsent(checker.word("practice", typed).replace('’', '\''), typed);
            if (typedByWord.size() > MOST_WORDS) {
                checker.reject(
                        "practice", "is past the limit of " + MOST_WORDS + " words", "split it into several lessons");
                break;
            }
        }
        return typedByWord;
    }

    private static Map<String, String> cluesByKey(Map<String, String> given, RequestChecker checker) {
        Map<String, String> byKey = new HashMap<>();
        given.forEach((word, clue) -> {
            String field = "clues." + Quote.ifOdd(word);
            String key = checker.language().key(checker.word(field, word).replace('’', '\''));
            if (clue.codePointCount(0, clue.length()) > LONGEST_CLUE) {
                checker.reject(field, "is past the limit of " + LONGEST_CLUE + " characters", "write a shorter clue");
            } else if (!clue.isBlank()) {
                byKey.put(key, Words.oneLine(clue));
            }
        });
        return Map.copyOf(byKey);
    }
}
