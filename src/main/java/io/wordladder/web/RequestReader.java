package io.wordladder.web;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.Dictionary;
import io.wordladder.guard.Budget;
import io.wordladder.http.FieldProblems;
import io.wordladder.service.Settings;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import org.springframework.validation.Errors;

/** Turns a request into the question that a service takes, or refuses all its faulty fields together. */
@Component
class RequestReader {
    private final Dictionaries dictionaries;
    private final Settings.Limits limits;

    RequestReader(Dictionaries dictionaries, Settings settings) {
        this.dictionaries = dictionaries;
        limits = settings.limits();
    }

    <T> T read(Function<FieldReader, T> request, Errors validation, Budget budget) {
        FieldReader fields = new FieldReader(FieldProblems.afterValidation(validation), dictionaries, limits, budget);
        T question = request.apply(fields);
        fields.problems.refuseIfAny();
        return question;
    }

    /** The dictionary that is named in the path of a route which has no fields. */
    Dictionary dictionary(String name, Budget budget) {
        return new FieldReader(new FieldProblems(), dictionaries, limits, budget).dictionaryInPath(name);
    }
}
