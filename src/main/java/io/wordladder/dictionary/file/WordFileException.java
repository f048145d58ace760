package io.wordladder.dictionary.file;

import io.wordladder.text.Quote;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A word file, a line of one, their folder or their settings, which cannot be used. It has no stack trace. */
public final class WordFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String remedy;
    private final boolean aboutSetting;
    private final boolean inDoubt;

    /** The place is a path, the name of a file, or the key of a setting. */
    public WordFileException(Object place, String problem, String remedy) {
        this(place + ": " + problem + ".", remedy, false, false);
    }

    WordFileException(String file, int line, String problem, String remedy) {
        this(file + ", line " + line, problem, remedy);
    }

    private WordFileException(String message, String remedy, boolean aboutSetting, boolean inDoubt) {

        super(message, null, false, false);
        this.remedy = remedy;
        this.aboutSetting = aboutSetting;
        this.inDoubt = inDoubt;
    }

    /** The same fault, in a file that a setting names. Such a file is never skipped. */
    public WordFileException inSetting(String key) {
        return new WordFileException(key + ": " + getMessage(), remedy, true, inDoubt);
    }

    /** A file that could be read in two ways. The advice follows the words "Set word-column". */
    static WordFileException inDoubt(String file, int line, String problem, String advice) {
        String remedy = "Set ladder.dictionaries.<name>.word-column " + advice + ".";
        return new WordFileException(file + ", line " + line + ": " + problem + ".", remedy, false, true);
    }

    /** The same fault, with the name of its list in the remedy. */
    public WordFileException inList(String name) {
        String named = remedy.replace("<name>.word-column", Quote.printable(name) + ".word-column");
        return new WordFileException(getMessage(), named, aboutSetting, inDoubt);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    public boolean isInDoubt() {
        return inDoubt;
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
