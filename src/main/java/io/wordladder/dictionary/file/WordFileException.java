package io.wordladder.dictionary.file;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A word file, a line of one, their folder or their settings, which cannot be used. It has no stack trace. */
public final class WordFileException extends RuntimeException {

    public enum Kind {
        FAULTY,
        /** The file could be read in two ways. */
        IN_DOUBT,
        /** A setting names the file, so it is never skipped. */
        IN_A_SETTING
    }

    private static final long serialVersionUID = 1;

    public final String remedy;
    public final Kind kind;

    /** The place is a path, the name of a file, or the key of a setting. */
    public WordFileException(Object place, String problem, String remedy) {
        this(place + ": " + problem + ".", remedy, Kind.FAULTY);
    }

    WordFileException(String file, int line, String problem, String remedy) {
        this(file + ", line " + line, problem, remedy);
    }

    private WordFileException(String message, String remedy, Kind kind) {
        super(message, null, false, false);
        this.remedy = remedy;
        this.kind = kind;
    }

    /** The same fault, in a file that could be read in two ways. */
    WordFileException inDoubt() {
        return new WordFileException(getMessage(), remedy, Kind.IN_DOUBT);
    }

    /** The same fault, in a file that a setting names. */
    public WordFileException inSetting(String key) {
        return new WordFileException(key + ": " + getMessage(), remedy, Kind.IN_A_SETTING);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Reports the exception as one message. It is listed in spring.factories. */
    static final class Analyzer extends AbstractFailureAnalyzer<WordFileException> {

        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, WordFileException cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
