package io.wordladder.web.input;

import io.wordladder.engine.words.TextList;
import java.io.Reader;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.core.json.ReaderBasedJsonParser;
import tools.jackson.core.sym.CharsToNameCanonicalizer;

/**
 * Jackson's parser, with a short cut through an array of plain texts. Most of a large request is such an array, and
 * making a token of each word would take longer than indexing and searching them all.
 */
final class WordListParser extends ReaderBasedJsonParser {
    /** Makes these parsers for a mapper. */
    static final class Factory extends JsonFactory {
        private static final long serialVersionUID = 1;

        Factory(JsonFactoryBuilder settings) {
            super(settings);
        }

        @Override
        protected JsonParser _createParser(ObjectReadContext context, IOContext buffers, Reader body) {
            return new WordListParser(
                    context,
                    buffers,
                    context.getStreamReadFeatures(_streamReadFeatures),
                    context.getFormatReadFeatures(_formatReadFeatures),
                    body,
                    _rootCharSymbols.makeChild());
        }
    }

    private WordListParser(
            ObjectReadContext context,
            IOContext buffers,
            int streamFeatures,
            int formatFeatures,
            Reader body,
            CharsToNameCanonicalizer names) {
        super(context, buffers, streamFeatures, formatFeatures, body, names);
    }

    /**
     * Call this when a text in an array has been read to its end. It adds the entries that follow, for as long as each
     * is a comma, perhaps a space, and a quoted text with no escape, all within the parser's buffer. Anything else is
     * left to the next token, so Jackson still finds every fault.
     *
     * @param most the size at which {@code texts} is full
     */
    void readPlainTexts(TextList.Builder texts, int most) {
        char[] json = _inputBuffer;
        int next = _inputPtr;
        int end = _inputEnd;
        while (next + 2 < end && json[next] == ',' && texts.size() < most) {
            int openingQuote = json[next + 1] == ' ' ? next + 2 : next + 1;
            int closingQuote = json[openingQuote] == '"' ? texts.addUpToQuote(json, openingQuote + 1, end) : -1;
            if (closingQuote < 0) {
                break;
            }
            next = closingQuote + 1;
            // This counts the entry, so that a later fault is reported with the right index.
            _streamReadContext.expectComma();
        }
        _inputPtr = next;
    }
}
