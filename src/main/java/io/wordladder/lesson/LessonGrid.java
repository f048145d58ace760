package io.wordladder.lesson;

import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Run;
import io.wordladder.engine.words.Words;
import io.wordladder.lesson.LessonReply.LessonLadder;
import io.wordladder.sheet.Grid;
import io.wordladder.sheet.Step;
import io.wordladder.web.admission.ReplySize;
import java.util.ArrayList;
import java.util.List;

/** Lays out one ladder of a lesson. Only its first word is shown. */
final class LessonGrid {
    /** In millimetres. With this, the ladders of 15 words fit two pages. */
    private static final double LARGEST_BOX = 10;

    private LessonGrid() {}

    static Grid of(int number, LessonLadder ladder, Language language, ReplySize size) {
        List<String> words = ladder.path().stream()
                .map(word -> language.normalize(word, Words.MAX_LENGTH))
                .toList();
        List<Grid.Row> rows = new ArrayList<>(List.of(Grid.Row.shown(language.lettersForBoxes(words.get(0)), -1)));
        for (int rung = 1; rung < words.size(); rung++) {
            String clue = ladder.clues().getOrDefault(ladder.path().get(rung), "");
            Run run = Run.between(words.get(rung - 1), words.get(rung), language);
            List<String> signs = language.lettersForBoxes(words.get(rung));
            size.addSheet(2L * signs.size(), clue.length());
            boolean movesAnAccent = Step.of(
                            Run.lettersOnly(words.get(rung - 1)), Run.lettersOnly(words.get(rung)), language)
                    .movesAnAccent();
            rows.add(new Grid.Row(
                    boxes(signs, run, clue.isEmpty()), ladder.moves().get(rung - 1), clue, movesAnAccent));
        }
        return Grid.of(number, ladder.path(), rows, columns -> Math.min(LARGEST_BOX, Grid.boxBesideClues(columns)));
    }

    /** Each letter gets an empty box. An apostrophe or a hyphen is printed in its place. */
    private static List<Grid.Box> boxes(List<String> signs, Run run, boolean shadesNewLetters) {
        List<Grid.Box> boxes = new ArrayList<>();
        int letter = 0;
        for (String sign : signs) {
            if (Run.lettersOnly(sign).isEmpty()) {
                boxes.add(new Grid.Box(sign, false, /* isMark= */ true));
            } else {
                boolean isNew = letter >= run.start() && letter < run.start() + run.added();
                boxes.add(new Grid.Box("", shadesNewLetters && isNew, /* isMark= */ false));
                letter++;
            }
        }
        return boxes;
    }
}
