package io.wordladder.guard;

/** What is wrong with one field of a request. The message follows the field's name: "begin" "is required". */
public record FieldProblem(String field, String message) {}
