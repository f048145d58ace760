package io.wordladder.web;

/** Two words, and the rules for getting from one to the other. */
public final class LadderRequest extends QuestionFields {}
