package io.wordladder.lesson;

import io.wordladder.dictionary.Clues;
import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.Lesson;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.settings.Settings;
import io.wordladder.sheet.Help;
import io.wordladder.sheet.Sheet;
import io.wordladder.sheet.Templates;
import io.wordladder.text.Quote;
import io.wordladder.web.ReplySize;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.Seeds;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Turns a class's spelling words into ladders, and those into a sheet to print. */
@Service
public class LessonService {
    private final SearchMetrics metrics;
    private final Settings.Limits limits;

    LessonService(SearchMetrics metrics, Settings settings) {
        this.metrics = metrics;
        limits = settings.limits();
    }

    public LessonReply lesson(LessonRequest request) {
        RequestBudget.current().awaitCore();
        String seed = Seeds.orDrawn(request.seed);
        Predicate<String> mayBeWritten =
                request.clues().isEmpty() ? word -> true : word -> request.clueOf(word) != null;
        LessonOrder order = new LessonOrder(
                request.practiceWords, request.steps, request.rules(), request.notForSchool(), mayBeWritten, seed);
        Lesson lesson = metrics.time(
                "lesson",
                planned -> !planned.ladders().isEmpty(),
                () -> request.lexicon().lesson(order));
        new ReplySize(limits)
                .add(lesson.ladders().stream().mapToLong(List::size).sum());
        List<Unused> unused = new ArrayList<>();
        lesson.unused().forEach(word -> unused.add(new Unused(List.of(word), whyUnused(word, request))));
        request.twins.forEach(word -> unused.add(new Unused(
                List.of(word),
                Quote.of(word) + " has the same letters as an earlier word; put it in another lesson.")));
        return new LessonReply(
                lesson.ladders().stream()
                        .map(path -> new LessonReply.LessonLadder(
                                path, Clues.collect(path.subList(1, path.size()), request::clueOf)))
                        .toList(),
                unused,
                seed,
                request.dictionaryName());
    }

    private static String whyUnused(String word, LessonRequest request) {
        boolean isUnknown = !request.lexicon().contains(word);
        return new NoLadderAdvice(request, request.rules())
                .sentence(
                        "No ladder of " + (request.namedList() == null ? "listed" : "easy enough") + " words leads to "
                                + Quote.of(word) + (isUnknown ? ", which is not in the word list" : ""),
                        isUnknown ? "check its spelling" : "practice it another way",
                        List.of(word));
    }

    /** Returns an HTML document. */
    public String sheet(LessonSheetRequest request) {
        // The form repeats the words to avoid.
        new ReplySize(limits)
                .addSheet(
                        0,
                        request.avoid.stream()
                                .mapToLong(word -> word.length() + 1L)
                                .sum());
        if (request.practiceWords.isEmpty()) {
            return Templates.pageWithOnly(LessonForm.of(request, null), LessonForm.PAGE_TITLE);
        }
        LessonReply lesson = lesson(request);
        if (lesson.ladders().isEmpty()) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    lesson.unused().size() == 1
                            ? lesson.unused().get(0).detail()
                            : "No ladder leads to any of these words; add some of three to five letters.");
        }
        return new Sheet(
                        request.title,
                        request.instruction,
                        Help.LESSON,
                        lesson.ladders().stream()
                                .map(LessonReply.LessonLadder::path)
                                .toList(),
                        request.lexicon().language(),
                        request::clueOf,
                        word -> false,
                        lesson.unused(),
                        lesson.dictionary(),
                        lesson.seed())
                .toHtml(LessonForm.of(request, lesson), new ReplySize(limits));
    }
}
