package io.wordladder.lesson;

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
                String.join(
                        ", ",
                        Stream.concat(request.practiceWords.stream(), request.twins.stream())
                                .toList()),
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
        List<String> notes = new ArrayList<>();
        if (lesson != null) {
            addNote(
                    "These are not in our word list, so please check their spelling: ",
                    request.practiceWords.stream()
                            .filter(word -> !request.lexicon().contains(word)),
                    notes);
            addNote(
                    "These are on no ladder, and the answer key says why: ",
                    lesson.unused().stream().flatMap(unused -> unused.words().stream()),
                    notes);
        }
        return fill(given, lesson == null ? "" : lesson.seed(), notes, "");
    }

    private static void addNote(String start, Stream<String> words, List<String> notes) {
        String list = words.collect(Collectors.joining(", "));
        if (!list.isEmpty()) {
            notes.add(start + list + ".");
        }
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

    private static String fill(Map<String, String> given, String seed, List<String> notes, String mistake) {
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
                        "notes",
                        notes,
                        "mistake",
                        mistake));
    }
}
