package io.wordladder.http;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblem;
import io.wordladder.guard.Quote;
import io.wordladder.guard.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.springframework.validation.Errors;
import org.springframework.validation.FieldError;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/**
 * Collects a request's faulty fields, so that the caller can mend them all at once. Reading the request adds to it
 * first, then Bean Validation, and last the application's own checks.
 */
public final class FieldProblems {
    private static final String ATTRIBUTE = FieldProblems.class.getName();
    private static final int MOST = 20;

    /** The validator's own order varies from run to run. Putting shorter indexes first sorts a[2] before a[10]. */
    private static final Comparator<FieldError> IN_ORDER = Comparator.comparingInt(
                    (FieldError error) -> error.getField().indexOf(']'))
            .thenComparing(FieldError::getField);

    private final List<FieldProblem> problems = new ArrayList<>();
    private String firstRemedy = "";

    /** The problems of the request that this thread is serving. */
    static FieldProblems ofThisRequest() {
        RequestAttributes request = RequestContextHolder.currentRequestAttributes();
        if (request.getAttribute(ATTRIBUTE, RequestAttributes.SCOPE_REQUEST) instanceof FieldProblems found) {
            return found;
        }
        FieldProblems none = new FieldProblems();
        request.setAttribute(ATTRIBUTE, none, RequestAttributes.SCOPE_REQUEST);
        return none;
    }

    /** The problems that were found in reading this thread's request, followed by those of its validation. */
    public static FieldProblems afterValidation(Errors validation) {
        FieldProblems all = ofThisRequest();
        if (validation.hasErrors()) {
            validation.getFieldErrors().stream()
                    .sorted(IN_ORDER)
                    .forEach(error -> all.add(error.getField(), String.valueOf(error.getDefaultMessage()), ""));
        }
        return all;
    }

    /**
     * Adds a problem unless its field already has one. The remedy may be empty.
     *
     * @throws Refusal at once, if that fills the list
     */
    public void add(String field, String message, String remedy) {
        if (has(field)) {
            return;
        }
        firstRemedy = problems.isEmpty() ? remedy : firstRemedy;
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

    /** A caller's own name for a field, made safe to show. */
    static String shown(String field) {
        return field.matches("[\\w-]{1,40}") ? field : Quote.of(field);
    }

    Refusal toRefusal() {
        FieldProblem first = problems.get(0);
        String detail = first.field() + " " + first.message()
                + (firstRemedy.isEmpty() ? "" : "; " + firstRemedy)
                + (problems.size() == 1 ? "" : " (errors lists more)");
        return new Refusal(ErrorCode.INVALID_REQUEST, detail, problems);
    }
}
