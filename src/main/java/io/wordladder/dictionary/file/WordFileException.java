package io.wordladder.dictionary.file;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A word file, a line of one, their folder or their settings, which cannot be used. It has no stack trace. */
public final class WordFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String problem;
    private final String remedy;

    public WordFileException(String place, String problem, String remedy) {
        this(place, 0, problem, remedy);
    }

    WordFileException(String file, int line, String problem, String remedy) {
        super(file + (line > 0 ? ", line " + line : "") + ": " + problem + ".", null, false, false);
        this.line = line;
        this.problem = problem;
        this.remedy = remedy;
    }

    int line() {
        return line;
    }

    String problem() {
        return problem;
    }

    public String remedy() {
        return remedy;
    }

    /** Reports the exception as one message. It is listed in spring.factories. */
    static final class Analyzer extends AbstractFailureAnalyzer<WordFileException> {
        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, WordFileException cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
