package io.wordladder.lesson;

import io.wordladder.lesson.LessonQuestions.LessonQuestion;
import io.wordladder.lesson.LessonQuestions.SheetQuestion;
import io.wordladder.sheet.ErrorPage;
import io.wordladder.sheet.Templates;
import io.wordladder.web.errors.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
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
        List<String> practice = new ArrayList<>(question.practice());
        practice.addAll(question.twins());
        Map<String, String> given = new HashMap<>();
        given.put("title", sheet.heading().title());
        given.put("instruction", sheet.heading().instruction());
        given.put("practice", String.join(", ", practice));
        given.put("steps", Integer.toString(question.steps()));
        given.put("dictionary", Objects.requireNonNullElse(question.list().name(), ""));
        given.put("maxRarity", Integer.toString(question.rules().maxRarity()));
        given.put("avoid", String.join(",", question.rules().avoid()));
        given.put("showHidden", question.rules().showHidden() ? "true" : "");
        List<String> notes = new ArrayList<>();
        if (lesson != null) {
            Stream<String> unlisted = question.practice().stream()
                    .filter(word -> !question.list().lexicon().contains(word));
            addNote("These are not in our word list, so please check their spelling: ", unlisted, notes);
            Stream<String> unused = lesson.unused().stream().flatMap(words -> words.words().stream());
            addNote("These are on no ladder, and the answer key says why: ", unused, notes);
        }
        return fill(given, lesson == null ? "" : lesson.seed(), notes, "");
    }

    private static void addNote(String start, Stream<String> words, List<String> notes) {
        String list = words.collect(Collectors.joining(", "));
        if (!list.isEmpty()) {
            notes.add(start + list + ".");
        }
    }

    /**
     * The form for a request that was refused. A faulty parameter that the teacher cannot see is dropped, so that
     * sending it again works.
     */
    static String withMistake(Map<String, String[]> parameters, Refusal refusal) {
        Map<String, String> given = new HashMap<>();
        parameters.forEach((name, values) -> given.put(name, String.join(",", values)));
        refusal.fields().stream()
                .map(problem -> problem.field().replaceFirst("\\[.*", ""))
                .filter(KEPT::contains)
                .forEach(given::remove);
        String mistake = refusal.getMessage().replaceFirst("^practice ", "the list of words ");
        return fill(given, "", List.of(), ErrorPage.asSentence(mistake));
    }

    /** A page that has a form and no sheet. */
    static String asPage(String form) {
        return Templates.pageWithoutSheet("Make a spelling lesson", form);
    }

    private static String fill(Map<String, String> given, String seed, List<String> notes, String mistake) {
        String typedSteps = given.getOrDefault("steps", "");
        int steps = typedSteps.matches("[1-9]|10") ? Integer.parseInt(typedSteps) : LessonRequest.USUAL_STEPS;
        Stream<Choice> choices =
                IntStream.rangeClosed(1, LessonRequest.MOST_STEPS).mapToObj(count -> new Choice(count, count == steps));
        Stream<Map<String, String>> kept =
                KEPT.stream().map(name -> Map.of("key", name, "value", given.getOrDefault(name, "")));
        Map<String, Object> values = new HashMap<>(Map.of("seed", seed, "notes", notes, "mistake", mistake));
        values.put(
                "lines",
                given.getOrDefault("practice", "").replace('\t', ' ').lines().toList());
        values.put("title", given.getOrDefault("title", ""));
        values.put("steps", choices.toList());
        values.put("kept", kept.filter(field -> !field.containsValue("")).toList());
        return Templates.fill("lesson/form.mustache", values);
    }
}
