package io.wordladder.lesson;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.lesson.LessonQuestions.LessonQuestion;
import io.wordladder.lesson.LessonQuestions.SheetQuestion;
import io.wordladder.lesson.LessonReply.LessonLadder;
import io.wordladder.sheet.Help;
import io.wordladder.sheet.Sheet;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.ReplySize;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Turns a class's spelling words into ladders, and those into a sheet to print. */
@Service
public class LessonService {

    private final SearchMetrics metrics;

    LessonService(SearchMetrics metrics) {
        this.metrics = metrics;
    }

    public LessonReply lesson(LessonQuestion question) {
        question.budget().awaitCore();
        ChosenList list = question.list();
        ReplySize size = question.budget().replySize();
        List<String> unfit = question.rules().showHidden() ? List.of() : list.notForSchool();
        // If the list has clues, a child is asked to write only words that have one.
        Predicate<String> mayBeWritten =
                list.clues().isEmpty() ? word -> true : word -> question.clues().of(word) != null;
        LessonOrder order = new LessonOrder(
                question.practice(),
                question.steps(),
                question.rules(),
                unfit,
                mayBeWritten,
                question.seed().text());
        List<List<String>> paths = metrics.time(
                "lesson", found -> !found.isEmpty(), () -> list.lexicon().lesson(order));
        List<LessonLadder> ladders = new ArrayList<>();
        for (List<String> path : paths) {
            size.addWords(path.size());
            size.addClues(path.size());
            ladders.add(new LessonLadder(path, question.clues().of(path.subList(1, path.size()))));
        }
        List<Unused> unused = new ArrayList<>();
        for (String word : question.practice()) {
            if (paths.stream().noneMatch(path -> path.contains(word))) {
                unused.add(Unused.of(List.of(word), whyUnused(word, question), size));
            }
        }
        String twin = " has the same letters as an earlier word; put it in another lesson.";
        question.twins().forEach(word -> unused.add(Unused.of(List.of(word), Quote.of(word) + twin, size)));
        return new LessonReply(ladders, unused, question.seed().text(), list.name());
    }

    private static String whyUnused(String word, LessonQuestion question) {
        boolean isUnknown = !question.list().lexicon().contains(word);
        String cause = "No ladder of " + (question.list().isOwn() ? "listed" : "easy enough") + " words leads to "
                + Quote.of(word) + (isUnknown ? ", which is not in the word list" : "");
        String remedy = isUnknown ? "check its spelling" : "practice it another way";
        return new NoLadderAdvice(question.list(), question.rules(), List.of(word)).sentence(cause, remedy);
    }

    /** Returns an HTML document. */
    public String sheet(SheetQuestion sheet) {
        LessonQuestion question = sheet.lesson();
        ReplySize size = question.budget().replySize();
        // The form repeats the words to avoid.
        question.rules().avoid().forEach(word -> size.addSheet(0, word.length() + 1L));
        if (question.practice().isEmpty()) {
            return LessonForm.asPage(LessonForm.of(sheet, null));
        }
        LessonReply lesson = lesson(question);
        if (lesson.ladders().isEmpty()) {
            String forSeveral = "No ladder leads to any of these words; add some of three to five letters.";
            throw NO_SUCH_PUZZLE.refusal(
                    lesson.unused().size() == 1 ? lesson.unused().get(0).detail() : forSeveral);
        }
        List<List<String>> ladders =
                lesson.ladders().stream().map(LessonLadder::path).toList();
        return new Sheet(question.list(), question.clues(), Help.LESSON, ladders, lesson.unused(), lesson.seed(), size)
                .toHtml(sheet.heading(), word -> false, LessonForm.of(sheet, lesson));
    }
}
