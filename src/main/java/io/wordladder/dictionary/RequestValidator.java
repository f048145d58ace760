package io.wordladder.dictionary;

import io.wordladder.settings.Settings;
import io.wordladder.web.errors.FieldProblem;
import io.wordladder.web.errors.FieldProblems;
import jakarta.validation.ConstraintViolation;
import java.util.Comparator;
import org.springframework.stereotype.Component;
import org.springframework.validation.Validator;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * What {@code @Valid} runs on a request: Bean Validation, and then the checks that need the request's list. It refuses the request
 * with every faulty field that binding or either of the two has found.
 */
@Component
public class RequestValidator implements WebMvcConfigurer {
    /** Bean Validation's own order varies from run to run. Putting shorter indexes first sorts a[2] before a[10]. */
    private static final Comparator<FieldProblem> IN_ORDER = Comparator.comparingInt(
                    (FieldProblem problem) -> problem.field().indexOf(']'))
            .thenComparing(FieldProblem::field);

    private final jakarta.validation.Validator annotations;
    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    public RequestValidator(jakarta.validation.Validator annotations, Dictionaries dictionaries, Settings settings) {
        this.annotations = annotations;
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (request, unused) -> validate((WordRequest) request));
    }

    public void validate(WordRequest request) {
        FieldProblems problems = request.problems();
        annotations.validate(request).stream()
                .map(broken -> new FieldProblem(fieldOf(broken), broken.getMessage()))
                .sorted(IN_ORDER)
                .forEach(problem -> problems.add(problem.field(), problem.message(), ""));
        request.normalize(request.chooseList(dictionaries, limits));
        problems.refuseIfAny();
    }

    private static String fieldOf(ConstraintViolation<?> broken) {
        return broken.getPropertyPath().toString().replace(".<list element>", "");
    }
}
