package io.wordladder.lesson;

import io.wordladder.engine.words.Words;
import io.wordladder.lesson.LessonQuestions.LessonQuestion;
import io.wordladder.lesson.LessonQuestions.SheetQuestion;
import io.wordladder.sheet.ErrorPage;
import io.wordladder.sheet.Templates;
import io.wordladder.text.Plural;
import io.wordladder.web.errors.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The form on which a teacher asks for a lesson. It shows again what was typed. */
final class LessonForm {
    /** The parameters that the form has no field for, but passes on. */
    private static final List<String> KEPT = List.of("dictionary", "maxRarity", "avoid", "instruction", "showHidden");

    private record Choice(int count, boolean isChosen) {}

    private LessonForm() {}

    /** The form above a sheet, or by itself if there is no lesson yet. */
    static String of(SheetQuestion sheet, @Nullable LessonReply lesson) {
        LessonQuestion question = sheet.lesson();
        Map<String, String> given = new HashMap<>();
        given.put("practice", question.typed());
        given.put("title", sheet.heading().title());
        given.put("instruction", sheet.heading().instruction());
        given.put("steps", Integer.toString(question.steps()));
        given.put("dictionary", Objects.requireNonNullElse(question.list().name(), ""));
        given.put("maxRarity", Integer.toString(question.rules().maxRarity()));
        given.put("avoid", String.join(",", question.rules().avoid()));
        given.put("showHidden", question.rules().showHidden() ? "true" : "");
        return fill(given, lesson == null ? false : reportOn(lesson, question), "");
    }

    /** What became of the text. */
    private static Map<String, Object> reportOn(LessonReply lesson, LessonQuestion question) {
        List<String> misspelt = question.practice().stream()
                .filter(PracticeWord::isProbablyMisspelt)
                .map(PracticeWord::spelling)
                .toList();
        List<String> unreached = lesson.unused().stream()
                .map(unused -> unused.words().get(0))
                .filter(word -> !misspelt.contains(word))
                .toList();
        return Map.of(
                "seed", lesson.seed(),
                "count", Plural.of(lesson.practice().size(), "word"),
                "taken", lesson.practice(),
                "ignored", lesson.ignored().stream().map(Words::oneLine).toList(),
                "misspelt", String.join(", ", misspelt),
                "unreached", String.join(", ", unreached));
    }

    /**
     * The form for a request that was refused. A faulty parameter that the teacher cannot see is dropped, so that
     * sending it again works.
     */
    static String withMistake(Map<String, String> typed, Refusal refusal) {
        Map<String, String> given = new HashMap<>(typed);
        refusal.fields().stream()
                .map(problem -> problem.field().replaceFirst("\\[.*", ""))
                .filter(KEPT::contains)
                .forEach(given::remove);
        String mistake = refusal.getMessage().replaceFirst("^practice ", "the list of words ");
        return fill(given, false, ErrorPage.asSentence(mistake));
    }

    /** A page that has a form and no sheet. */
    static String asPage(String form) {
        return Templates.pageWithoutSheet("Make a spelling lesson", form);
    }

    /** The report is false if there is none, which is how a template leaves a part out. */
    private static String fill(Map<String, String> given, Object report, String mistake) {
        String typedSteps = given.getOrDefault("steps", "");
        int steps = typedSteps.matches("[1-9]") ? Integer.parseInt(typedSteps) : LessonRequest.MOST_STEPS;
        Stream<Choice> choices =
                IntStream.rangeClosed(1, LessonRequest.MOST_STEPS).mapToObj(count -> new Choice(count, count == steps));
        Stream<Map<String, String>> kept =
                KEPT.stream().map(name -> Map.of("key", name, "value", given.getOrDefault(name, "")));
        // Escaping would replace line breaks and tabs, so the template writes those itself.
        List<Map<String, List<String>>> lines = given.getOrDefault("practice", "")
                .lines()
                .map(line -> Map.of("cells", List.of(line.split("\t", -1))))
                .toList();
        Map<String, Object> values = new HashMap<>(Map.of("report", report, "mistake", mistake, "lines", lines));
        values.put("title", given.getOrDefault("title", ""));
        values.put("steps", choices.toList());
        values.put("kept", kept.filter(field -> !field.containsValue("")).toList());
        return Templates.fill("lesson/form.mustache", values);
    }
}
