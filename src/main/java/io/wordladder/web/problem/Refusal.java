package io.wordladder.web.problem;

import java.util.List;

/** A request that will not be answered, and why. It is no bug, so it has no stack trace. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final Code code;
    private final String detail;
    private final transient List<FieldProblem> fields;

    public Refusal(Code code, String detail) {
        this(code, detail, List.of());
    }

    Refusal(Code code, String detail, List<FieldProblem> fields) {
        super(detail, null, false, false);
        this.code = code;
        this.detail = detail;
        this.fields = fields;
    }

    public static Refusal ofField(String field, String message, String remedy) {
        FieldProblems problems = new FieldProblems();
        problems.add(field, message, remedy);
        return problems.toRefusal();
    }

    public Code code() {
        return code;
    }

    String detail() {
        return detail;
    }

    List<FieldProblem> fields() {
        return fields;
    }
}
