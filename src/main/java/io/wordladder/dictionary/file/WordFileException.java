package io.wordladder.dictionary.file;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A word file, a line of one, their folder or their settings, which cannot be used. It has no stack trace. */
public final class WordFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String remedy;
    private final boolean aboutSetting;

    public WordFileException(String place, String problem, String remedy) {
        this(place + ": " + problem + ".", remedy, false);
    }

    WordFileException(String file, int line, String problem, String remedy) {
        this(file + ", line " + line, problem, remedy);
    }

    private WordFileException(String message, String remedy, boolean aboutSetting) {
        super(message, null, false, false);
        this.remedy = remedy;
        this.aboutSetting = aboutSetting;
    }

    /** The same fault, in a file that a setting names. Such a file is never skipped. */
    public WordFileException inSetting(String key) {
        return new WordFileException(key + ": " + getMessage(), remedy, true);
    }

    public boolean isAboutSetting() {
        return aboutSetting;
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
