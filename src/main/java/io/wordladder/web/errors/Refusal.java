package io.wordladder.web.errors;

import java.util.List;

/** A request that will not be answered, and why. It is no bug, so it has no stack trace. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final transient List<FieldProblem> fields;

    public Refusal(ErrorCode code, String detail, List<FieldProblem> fields) {
        super(detail, null, false, false);
        this.code = code;
        this.fields = List.copyOf(fields);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    public ErrorCode code() {
        return code;
    }

    public List<FieldProblem> fields() {
        return fields;
    }
}
