package io.wordladder.web.errors;

import java.util.ArrayList;
import java.util.List;

/**
 * Collects a request's faulty fields, so that the caller can mend them all at once. Parsing the request adds to it
 * first, then Bean Validation, and last the service's own checks.
 */
public final class FieldProblems {
    private static final int MOST = 20;

    private final List<FieldProblem> problems = new ArrayList<>();
    private String firstRemedy = "";

    /**
     * Adds a problem unless its field already has one. The remedy may be empty.
     *
     * @throws Refusal at once, if that fills the list
     */
    public void add(String field, String message, String remedy) {
        if (has(field)) {
            return;
        }
        if (problems.isEmpty()) {
            firstRemedy = remedy;
        }
        problems.add(new FieldProblem(field, message));
        if (problems.size() == MOST) {
            throw toRefusal();
        }
    }

    public boolean has(String field) {
        return !isEmpty()
                && problems.stream().anyMatch(problem -> problem.field().equals(field));
    }

    public boolean isEmpty() {
        return problems.isEmpty();
    }

    public void refuseIfAny() {
        if (!isEmpty()) {
            throw toRefusal();
        }
    }

    /** For a problem after which no others are looked for. */
    public Refusal refusalWith(String field, String message, String remedy) {
        add(field, message, remedy);
        return toRefusal();
    }

    /** There must be at least one problem. */
    public Refusal toRefusal() {
        FieldProblem first = problems.get(0);
        String detail = first.field() + " " + first.message()
                + (firstRemedy.isEmpty() ? "" : "; " + firstRemedy)
                + (problems.size() == 1 ? "" : " (errors lists more)");
        return new Refusal(ErrorCode.INVALID_REQUEST, detail, problems);
    }
}
