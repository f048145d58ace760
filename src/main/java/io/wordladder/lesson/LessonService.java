package io.wordladder.lesson;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.dictionary.Unused;
import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.lesson.LessonReply.LessonLadder;
import io.wordladder.sheet.Help;
import io.wordladder.sheet.Sheet;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.Seeds;
import io.wordladder.web.admission.ReplySize;
import io.wordladder.web.admission.RequestBudget;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Turns a class's spelling words into ladders, and those into a sheet to print. */
@Service
public class LessonService {

    private final SearchMetrics metrics;

    LessonService(SearchMetrics metrics) {
        this.metrics = metrics;
    }

    public LessonReply lesson(LessonRequest request) {
        RequestBudget.current().awaitCore();
        String seed = Seeds.orDrawn(request.seed);
        LessonOrder order = new LessonOrder(
                request.practiceWords,
                request.steps,
                request.rules(),
                request.notForSchool(),
                request.mayBeWritten(),
                seed);
        Lexicon lexicon = request.lexicon();
        List<List<String>> paths = metrics.time("lesson", found -> !found.isEmpty(), () -> lexicon.lesson(order));
        List<LessonLadder> ladders = new ArrayList<>();
        for (List<String> path : paths) {
            ReplySize.addWords(path.size());
            ladders.add(new LessonLadder(path, request.clues().of(path.subList(1, path.size()))));
        }
        List<Unused> unused = new ArrayList<>();
        for (String word : request.practiceWords) {
            if (paths.stream().noneMatch(path -> path.contains(word))) {
                unused.add(Unused.of(List.of(word), whyUnused(word, request)));
            }
        }
        String twin = " has the same letters as an earlier word; put it in another lesson.";
        request.twins.forEach(word -> unused.add(Unused.of(List.of(word), Quote.of(word) + twin)));
        return new LessonReply(ladders, unused, seed, request.dictionaryName());
    }

    private static String whyUnused(String word, LessonRequest request) {
        boolean isUnknown = !request.lexicon().contains(word);
        String cause = "No ladder of " + (request.namedList() == null ? "listed" : "easy enough") + " words leads to "
                + Quote.of(word) + (isUnknown ? ", which is not in the word list" : "");
        String remedy = isUnknown ? "check its spelling" : "practice it another way";
        return new NoLadderAdvice(request, request.rules(), List.of(word)).sentence(cause, remedy);
    }

    /** Returns an HTML document. */
    public String sheet(LessonSheetRequest request) {
        // The form repeats the words to avoid.
        request.avoid.forEach(word -> ReplySize.addSheet(0, word.length() + 1L));
        if (request.practiceWords.isEmpty()) {
            return LessonForm.asPage(LessonForm.of(request, null));
        }
        LessonReply lesson = lesson(request);
        if (lesson.ladders().isEmpty()) {
            String forSeveral = "No ladder leads to any of these words; add some of three to five letters.";
            throw NO_SUCH_PUZZLE.refusal(
                    lesson.unused().size() == 1 ? lesson.unused().get(0).detail() : forSeveral);
        }
        List<List<String>> ladders =
                lesson.ladders().stream().map(LessonLadder::path).toList();
        return new Sheet(request, Help.LESSON, ladders, lesson.unused(), lesson.seed())
                .toHtml(request.title, request.instruction, word -> false, LessonForm.of(request, lesson));
    }
}
