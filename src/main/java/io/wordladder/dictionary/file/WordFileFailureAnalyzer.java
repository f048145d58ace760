package io.wordladder.dictionary.file;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Reports an unreadable word file as one message, with no stack trace. Listed in spring.factories. */
final class WordFileFailureAnalyzer extends AbstractFailureAnalyzer<WordFileException> {

    @Override
    protected FailureAnalysis analyze(Throwable rootFailure, WordFileException cause) {
        return new FailureAnalysis(cause.getMessage(), cause.remedy(), cause);
    }
}
