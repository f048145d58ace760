package io.wordladder.dictionary.file;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A word file, or their folder, that cannot be read for certain. */
public final class WordFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String remedy;

    public WordFileException(String place, String problem, String remedy) {
        super(place + ": " + problem + ".");
        this.remedy = remedy;
    }

    static WordFileException at(String file, int line, String problem, String remedy) {
        return new WordFileException(file + ", line " + line, problem, remedy);
    }

    String remedy() {
        return remedy;
    }

    /** Reports the exception as one message, with no stack trace. It is listed in spring.factories. */
    static final class Analyzer extends AbstractFailureAnalyzer<WordFileException> {
        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, WordFileException cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
