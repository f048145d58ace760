package io.wordladder.engine.model;

import java.util.List;
import java.util.function.Predicate;

/**
 * The lesson that a teacher asks for.
 *
 * @param practice distinct words, which are legal whatever the list and the rules say
 * @param steps the moves in a ladder
 * @param rules which words may be the other rungs
 * @param veto further words that may not
 * @param mayBeWritten tells which of the other words may stand below the first rung
 */
public record LessonOrder(
        List<String> practice,
        int steps,
        Rules rules,
        List<String> veto,
        Predicate<String> mayBeWritten,
        String seed) {}
