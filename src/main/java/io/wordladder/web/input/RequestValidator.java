package io.wordladder.web.input;

import io.wordladder.web.errors.FieldProblem;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.Routes;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.validation.Validator;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * What {@code @Valid} runs. It adds the faults that Bean Validation finds to those that binding has found, and refuses
 * the request if there are any. A controller method that takes {@link FieldProblems} refuses for itself, after checks
 * of its own, as one that takes a {@code BindingResult} does in plain Spring.
 */
@Component
class RequestValidator implements WebMvcConfigurer {
    /** Bean Validation's own order varies from run to run. Putting shorter indexes first sorts a[2] before a[10]. */
    private static final Comparator<FieldProblem> IN_ORDER = Comparator.comparingInt(
                    (FieldProblem problem) -> problem.field().indexOf(']'))
            .thenComparing(FieldProblem::field);

    private final jakarta.validation.Validator annotations;

    RequestValidator(jakarta.validation.Validator annotations) {
        this.annotations = annotations;
    }

    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (fields, unused) -> validate(fields));
    }

    private void validate(Object fields) {
        HttpServletRequest request = RequestState.currentRequest();
        FieldProblems problems = RequestState.problemsOf(request);
        List<FieldProblem> found = new ArrayList<>();
        for (ConstraintViolation<Object> broken : annotations.validate(fields)) {
            String field = broken.getPropertyPath().toString().replace(".<list element>", "");
            found.add(new FieldProblem(field, broken.getMessage()));
        }
        found.sort(IN_ORDER);
        found.forEach(problem -> problems.add(problem.field(), problem.message(), ""));
        if (!problems.isEmpty() && !takesProblems(Routes.own(request))) {
            throw problems.toRefusal();
        }
    }

    private static boolean takesProblems(@Nullable HandlerMethod route) {
        return route != null && List.of(route.getMethod().getParameterTypes()).contains(FieldProblems.class);
    }
}
