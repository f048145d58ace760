package io.wordladder.http.input;

import io.wordladder.guard.FieldProblems;
import io.wordladder.guard.Quote;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Comparator;
import java.util.Objects;
import org.springframework.validation.Errors;
import org.springframework.validation.FieldError;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** Hands the faults that parsing has found in a request on to its controller. */
public final class RequestProblems {
    private static final String ATTRIBUTE = FieldProblems.class.getName();

    /** The validator's own order varies from run to run. Putting shorter indexes first sorts a[2] before a[10]. */
    private static final Comparator<FieldError> IN_ORDER = Comparator.comparingInt(
                    (FieldError error) -> error.getField().indexOf(']'))
            .thenComparing(FieldError::getField);

    private RequestProblems() {}

    /** The faults that parsing has found in this thread's request, followed by those that Bean Validation has found. */
    public static FieldProblems problems(Errors validation) {
        FieldProblems problems = (FieldProblems) Objects.requireNonNull(RequestContextHolder.currentRequestAttributes()
                .getAttribute(ATTRIBUTE, RequestAttributes.SCOPE_REQUEST));
        if (validation.hasErrors()) {
            validation.getFieldErrors().stream()
                    .sorted(IN_ORDER)
                    .forEach(error -> problems.add(error.getField(), String.valueOf(error.getDefaultMessage()), ""));
        }
        return problems;
    }

    /** Starts the list of a request's faults. */
    static FieldProblems start(HttpServletRequest request) {
        FieldProblems none = new FieldProblems();
        request.setAttribute(ATTRIBUTE, none);
        return none;
    }

    /** A caller's own name for a field, made safe to show. */
    static String shown(String field) {
        return field.matches("[\\w-]{1,40}") ? field : Quote.of(field);
    }
}
