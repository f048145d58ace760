package io.wordladder.service;

import io.wordladder.guard.Budget;
import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.puzzle.SeriesOrder;
import io.wordladder.service.question.PuzzleQuestions;
import io.wordladder.service.question.Question;
import io.wordladder.service.question.WordSource;
import io.wordladder.service.request.WorksheetRequest;
import io.wordladder.words.Language;
import io.wordladder.words.Words;
import io.wordladder.worksheet.Worksheet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Makes a page of a series into a sheet to print. */
@Service
public class WorksheetService {
    private static final int USUAL_PUZZLES = 6;

    /** The HTML of a box, in the several copies that writing the page makes. */
    private static final int BYTES_PER_BOX = 120;

    private final PuzzleQuestions questions;
    private final SeriesService series;

    WorksheetService(PuzzleQuestions questions, SeriesService series) {
        this.questions = questions;
        this.series = series;
    }

    /** Returns an HTML document. */
    public String worksheet(WorksheetRequest request, FieldProblems problems, Budget budget) {
        Question.SeriesPage page = forSchool(questions.seriesPage(request, USUAL_PUZZLES, problems, budget));
        SeriesReply reply = series.page(page, budget);
        if (reply.puzzles().isEmpty()) {
            throw ErrorCode.NO_SUCH_PUZZLE.refusal(
                    Objects.requireNonNullElse(reply.detail(), "A worksheet needs a puzzle; set limit to 1 or more."));
        }
        List<List<String>> ladders =
                reply.puzzles().stream().map(SeriesReply.SeriesPuzzle::path).toList();
        long boxes =
                page.order().length() * ladders.stream().mapToLong(List::size).sum();
        budget.reserve(BYTES_PER_BOX * boxes);
        budget.spend(BYTES_PER_BOX * boxes);

        String title = Words.trim(Objects.toString(request.title(), "").replaceAll("\\s+", " "));
        String source =
                "List: " + Objects.requireNonNullElse(reply.dictionary(), "your own") + ". Seed: " + reply.seed();
        Predicate<String> isUnwanted = word ->
                page.veto().contains(word) || page.order().rules().avoid().contains(word);
        return new Worksheet(
                        title.isEmpty() ? "Word Ladders" : title,
                        ladders,
                        page.list().language(),
                        source,
                        isUnwanted)
                .toHtml();
    }

    /** Vetoes the words for drink, drugs and guns, except those that the teacher has given as ends. */
    private static Question.SeriesPage forSchool(Question.SeriesPage page) {
        SeriesOrder order = page.order();
        if (order.rules().showHidden() || !(page.list() instanceof WordSource.Named named)) {
            return page;
        }
        Language language = named.language();
        Set<String> unfit = named.dictionary().notForSchool().stream()
                .filter(word -> language.length(word) == order.length())
                .collect(Collectors.toCollection(TreeSet::new));
        order.ends().forEach(end -> unfit.remove(language.key(end)));
        List<String> veto = Stream.concat(page.veto().stream(), unfit.stream()).toList();
        return new Question.SeriesPage(named, order, veto, page.offset(), page.limit());
    }
}
