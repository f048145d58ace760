package io.wordladder.lesson;

import static io.wordladder.web.errors.ErrorCode.NO_SUCH_PUZZLE;

import io.wordladder.dictionary.ChosenList;
import io.wordladder.dictionary.Unused;
import io.wordladder.engine.model.LessonOrder;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Run;
import io.wordladder.engine.words.Words;
import io.wordladder.ladder.NoLadderAdvice;
import io.wordladder.lesson.LessonQuestions.LessonQuestion;
import io.wordladder.lesson.LessonQuestions.SheetQuestion;
import io.wordladder.lesson.LessonReply.LessonLadder;
import io.wordladder.sheet.Grid;
import io.wordladder.sheet.Help;
import io.wordladder.sheet.Phrases;
import io.wordladder.sheet.Sheet;
import io.wordladder.text.Quote;
import io.wordladder.web.SearchMetrics;
import io.wordladder.web.admission.ReplySize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Turns a class's spelling words into ladders, and those into a sheet to print. */
@Service
public class LessonService {
    private final SearchMetrics metrics;

    LessonService(SearchMetrics metrics) {
        this.metrics = metrics;
    }

    public LessonReply lesson(LessonQuestion question) {
        ChosenList list = question.list();
        long unknown =
                question.practice().stream().filter(word -> !word.isKnown()).count();
        if (list.isBundled() && 2 * unknown > question.practice().size()) {
            throw NO_SUCH_PUZZLE.refusal("most of these words are not in the list " + list.name()
                    + ", which is English;" + " check their spelling, or use a word list of their language");
        }
        question.budget().awaitCore();
        List<List<String>> paths = metrics.time(
                "lesson", found -> !found.isEmpty(), () -> list.lexicon().lesson(orderOf(question)));

        ReplySize size = question.budget().replySize();
        size.addNote(question.ignored(), "");
        Phrases phrases = Phrases.of(list.language());
        List<LessonLadder> ladders = new ArrayList<>();
        for (List<String> path : paths) {
            size.addWords(path.size());
            size.addClues(path.size());
            ladders.add(ladderOf(path, question, phrases));
        }
        List<Unused> unused = new ArrayList<>();
        for (PracticeWord word : question.practice()) {
            if (paths.stream().noneMatch(path -> path.contains(word.word()))) {
                unused.add(Unused.of(List.of(word.spelling()), whyUnused(word, question), size));
            }
        }
        List<String> practice =
                question.practice().stream().map(PracticeWord::spelling).toList();
        return new LessonReply(
                practice, question.ignored(), ladders, unused, question.seed().text(), list.name());
    }

    private static LessonOrder orderOf(LessonQuestion question) {
        List<String> words = question.practice().stream()
                .filter(word -> !word.isProbablyMisspelt())
                .map(PracticeWord::word)
                .toList();
        List<String> unfit =
                question.rules().showHidden() ? List.of() : question.list().noFillers();
        return new LessonOrder(
                words,
                question.steps(),
                question.rules(),
                unfit,
                new LessonWording(question),
                question.seed().text());
    }

    private static LessonLadder ladderOf(List<String> path, LessonQuestion question, Phrases phrases) {
        List<String> moves = new ArrayList<>();
        Map<String, String> clues = new LinkedHashMap<>();
        for (int rung = 1; rung < path.size(); rung++) {
            String word = path.get(rung);
            String clue = question.clueOf(word);
            Run run = Run.between(path.get(rung - 1), word, question.list().language());
            // A filler with no clue is not in the word bank either, and a letter that goes has no box to shade.
            boolean needsItsPlace = clue == null && question.find(word).isEmpty() && run.added() == 0;
            moves.add(needsItsPlace ? phrases.removalWithItsPlace(run) : phrases.move(run));
            if (clue != null) {
                clues.put(question.spellingOf(word), clue);
            }
        }
        return new LessonLadder(path.stream().map(question::spellingOf).toList(), moves, clues);
    }

    private static String whyUnused(PracticeWord word, LessonQuestion question) {
        if (word.isProbablyMisspelt()) {
            return Quote.of(word.spelling()) + " is not in the word list; check its spelling, or give it a clue.";
        }
        String fillers = question.list().isOwn() ? "listed" : "easy enough";
        String cause = "No ladder of " + fillers + " words leads to " + Quote.of(word.spelling());
        return new NoLadderAdvice(question.list(), question.rules(), List.of(word.word()))
                .sentence(cause, "practice it another way");
    }

    /** Returns an HTML document. */
    public String sheet(SheetQuestion sheet) {
        LessonQuestion question = sheet.lesson();
        ReplySize size = question.budget().replySize();
        // The form repeats the text, what was passed over, and the words to avoid.
        size.addSheet(0, 2L * question.typed().length());
        question.rules().avoid().forEach(word -> size.addSheet(0, word.length() + 1L));
        if (question.practice().isEmpty()) {
            return LessonForm.asPage(LessonForm.of(sheet, null));
        }
        LessonReply lesson = lesson(question);
        if (lesson.ladders().isEmpty()) {
            String forSeveral = "No ladder leads to any of these words; add some shorter ones.";
            throw NO_SUCH_PUZZLE.refusal(
                    lesson.unused().size() == 1 ? lesson.unused().get(0).detail() : forSeveral);
        }
        Language language = question.list().language();
        List<Grid> grids = new ArrayList<>();
        for (LessonLadder ladder : lesson.ladders()) {
            grids.add(LessonGrid.of(grids.size() + 1, ladder, language, size));
        }
        boolean lacksAClue = lesson.ladders().stream()
                .anyMatch(ladder -> ladder.clues().size() < ladder.moves().size());
        return new Sheet(
                        question.list(),
                        Help.LESSON,
                        grids,
                        lacksAClue ? wordBank(question) : List.of(),
                        lesson.unused(),
                        lesson.seed(),
                        size)
                .toHtml(sheet.heading(), word -> false, LessonForm.of(sheet, lesson));
    }

    /** It is in alphabetical order, so that it does not show the order of the answers. */
    private static List<String> wordBank(LessonQuestion question) {
        return question.practice().stream()
                .filter(word -> !word.isProbablyMisspelt())
                .sorted(Comparator.comparing(PracticeWord::word, Words.ALPHABETICAL))
                .map(PracticeWord::spelling)
                .toList();
    }
}
