package io.wordladder.lesson;

import io.wordladder.sheet.Templates;
import io.wordladder.web.errors.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** The form on which a teacher asks for a lesson. It shows again what was typed. */
final class LessonForm {
    static final String PAGE_TITLE = "Make a spelling lesson";

    /** The parameters that the form has no field for, but passes on. */
    private static final List<String> KEPT = List.of("dictionary", "maxRarity", "avoid", "instruction", "showHidden");

    private record Choice(int count, boolean isChosen) {}

    private LessonForm() {}

    /** The form above a sheet, or by itself if there is no lesson yet. */
    static String of(LessonSheetRequest request, @Nullable LessonReply lesson) {
        Map<String, String> given = Map.of(
                "practice",
                String.join(", ", request.practiceWords),
                "title",
                request.title,
                "steps",
                Integer.toString(request.steps),
                "dictionary",
                Objects.requireNonNullElse(request.dictionaryName(), ""),
                "maxRarity",
                Integer.toString(request.maxRarity),
                "avoid",
                String.join(",", request.avoid),
                "instruction",
                request.instruction,
                "showHidden",
                request.showHidden ? "true" : "");
        List<String> unused = lesson == null
                ? List.of()
                : lesson.unused().stream()
                        .flatMap(words -> words.words().stream())
                        .toList();
        return fill(given, lesson == null ? "" : lesson.seed(), unused, "");
    }

    /** The form for a request that was refused. A faulty parameter that the teacher cannot see is dropped, so that sending it again works. */
    static String withMistake(Map<String, String[]> parameters, Refusal refusal) {
        Map<String, String> given = new HashMap<>();
        parameters.forEach((name, values) -> given.put(name, String.join(",", values)));
        refusal.fields().stream()
                .map(problem -> problem.field().replaceFirst("\\[.*", ""))
                .filter(KEPT::contains)
                .forEach(given::remove);
        String mistake = StringUtils.capitalize(
                String.valueOf(refusal.getMessage()).replaceFirst("^practice ", "the list of words "));
        return fill(given, "", List.of(), mistake.endsWith(".") ? mistake : mistake + ".");
    }

    private static String fill(Map<String, String> given, String seed, List<String> unused, String mistake) {
        String steps = given.getOrDefault("steps", "").matches("[1-9]|10")
                ? given.get("steps")
                : Integer.toString(LessonRequest.USUAL_STEPS);
        return Templates.fill(
                "lesson/form.mustache",
                Map.of(
                        "lines",
                        given.getOrDefault("practice", "")
                                .lines()
                                .map(line -> line.replace('\t', ' '))
                                .toList(),
                        "title",
                        given.getOrDefault("title", ""),
                        "steps",
                        IntStream.rangeClosed(1, LessonRequest.MOST_STEPS)
                                .mapToObj(count -> new Choice(
                                        count, Integer.toString(count).equals(steps)))
                                .toList(),
                        "kept",
                        KEPT.stream()
                                .map(name -> Map.of("key", name, "value", given.getOrDefault(name, "")))
                                .filter(field -> !field.containsValue(""))
                                .toList(),
                        "seed",
                        seed,
                        "unused",
                        unused,
                        "mistake",
                        mistake));
    }
}
