package io.wordladder.web.errors;

/**
 * What is wrong with one field.
 *
 * @param field The field, with its index if it is in a list: `pairs[3].target`.
 * @param message What is wrong, to be read after the field's name: `has 4 letters but begin has 3`.
 */
public record FieldProblem(String field, String message) {}
