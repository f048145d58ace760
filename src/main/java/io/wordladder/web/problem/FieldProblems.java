package io.wordladder.web.problem;

import io.wordladder.engine.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Collects a request's faulty fields, so that the caller can mend several at once. */
public final class FieldProblems {

    private static final int MOST = 20;

    private final List<FieldProblem> problems = new ArrayList<>();
    private String firstRemedy = "";

    /** The remedy may be empty. Refuses the request at once when the list is full. */
    public void add(String field, String message, String remedy) {
        if (problems.isEmpty()) {
            firstRemedy = remedy;
        }
        problems.add(new FieldProblem(field, message));
        if (problems.size() == MOST) {
            throw toRefusal();
        }
    }

    /** Returns what the reader makes of some fields, or refuses them. */
    public static <T> T check(Function<FieldProblems, T> reader) {
        FieldProblems problems = new FieldProblems();
        T value = reader.apply(problems);
        problems.refuseIfAny();
        return value;
    }

    public int count() {
        return problems.size();
    }

    public void refuseIfAny() {
        if (!problems.isEmpty()) {
            throw toRefusal();
        }
    }

    /** A caller's own name for a field, made safe to show. */
    public static String shown(String field) {
        return field.matches("[\\w-]{1,40}") ? field : Words.quote(field);
    }

    Refusal toRefusal() {
        FieldProblem first = problems.get(0);
        String detail = first.field() + " " + first.message()
                + (firstRemedy.isEmpty() ? "" : "; " + firstRemedy)
                + (problems.size() == 1 ? "" : " (errors lists more)");
        return new Refusal(Code.INVALID_REQUEST, detail, List.copyOf(problems));
    }

    static Refusal of(List<FieldProblem> problems) {
        FieldProblems collected = new FieldProblems();
        collected.problems.addAll(problems.subList(0, Math.min(MOST, problems.size())));
        return collected.toRefusal();
    }
}
