package io.wordladder.lesson;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Clues;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.RequestChecker;
import io.wordladder.engine.model.Budget;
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
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/**
 * Turns each request into the immutable question that the {@link LessonService} answers, or refuses it with all its
 * faults together.
 */
@Component
public class LessonQuestions {
    private static final int MOST_WORDS = 100;
    private static final int LONGEST_CLUE = 200;

    /**
     * A lesson that a teacher asks for.
     *
     * @param practice the practice words, normalised, and each once
     * @param twins those that have the letters of an earlier one, but other accents. A ladder cannot tell them apart.
     * @param clues the teacher's clues, and then the list's
     */
    public record LessonQuestion(
            ChosenList list,
            List<String> practice,
            List<String> twins,
            int steps,
            Rules rules,
            Clues clues,
            Seed seed,
            RequestBudget budget) {}

    public record SheetQuestion(LessonQuestion lesson, Heading heading) {}

    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    LessonQuestions(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    public LessonQuestion lesson(LessonRequest request, FieldProblems problems, RequestBudget budget) {
        return lesson(request, /* needsWords= */ true, problems, budget);
    }

    /** With no text in {@code practice}, the page is the form alone. */
    public SheetQuestion sheet(LessonSheetRequest request, FieldProblems problems, RequestBudget budget) {
        boolean hasText = !request.practice.stream().allMatch(String::isBlank);
        return new SheetQuestion(
                lesson(request, hasText, problems, budget), new Heading(request.title, request.instruction));
    }

    private LessonQuestion lesson(
            LessonRequest request, boolean needsWords, FieldProblems problems, RequestBudget budget) {
        RequestChecker checker = new RequestChecker(dictionaries, limits, problems, budget);
        checker.chooseList(request, Dictionaries.FOR_SCHOOL);
        List<String> avoid = checker.words("avoid", request.avoid);
        Map<String, String> practice = new LinkedHashMap<>();
        List<String> twins = new ArrayList<>();
        for (String word : typedWords(request, checker, budget)) {
            if (practice.putIfAbsent(checker.language().key(word), word) != null) {
                twins.add(word);
            }
        }
        if (practice.isEmpty() && needsWords) {
            checker.reject("practice", "has no word", "give the words to practice, such as rain, train, play");
        }
        Map<String, String> ownClues = cluesByKey(request.clues, checker);
        ChosenList list = checker.listOrRefuse();

        Rules rules = new Rules(EnumSet.of(Move.CHANGE, Move.ADD_REMOVE), avoid, request.maxRarity, request.showHidden);
        Clues clues = list.clues().overruledBy(ownClues, list.language());
        Seed seed = practice.isEmpty() ? Seed.NONE : Seed.givenOrDrawn(request.seed);
        return new LessonQuestion(
                list, List.copyOf(practice.values()), List.copyOf(twins), request.steps, rules, clues, seed, budget);
    }

    private static Set<String> typedWords(LessonRequest request, RequestChecker checker, Budget budget) {
        Set<String> words = new LinkedHashSet<>();
        for (String entry : request.practice) {
            budget.spend(16L * entry.length());
            Iterator<String> typed = PastedList.words(entry).iterator();
            while (typed.hasNext() && !checker.isFaulty("practice")) {
                words.add(checker.word("practice", typed.next()));
                if (words.size() > MOST_WORDS) {
                    checker.reject(
                            "practice",
                            "is past the limit of " + MOST_WORDS + " words",
                            "split it into several lessons");
                }
            }
        }
        return words;
    }

    private static Map<String, String> cluesByKey(Map<String, String> given, RequestChecker checker) {
        Map<String, String> byKey = new HashMap<>();
        given.forEach((word, clue) -> {
            String field = "clues." + Quote.ifOdd(word);
            String key = checker.language().key(checker.word(field, word));
            if (clue.codePointCount(0, clue.length()) > LONGEST_CLUE) {
                checker.reject(field, "is past the limit of " + LONGEST_CLUE + " characters", "write a shorter clue");
            } else if (!clue.isBlank()) {
                byKey.put(key, Words.oneLine(clue));
            }
        });
        return Map.copyOf(byKey);
    }
}
