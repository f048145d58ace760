package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** Decodes a file strictly: a guessed encoding would load wrong words without a sign. */
final class TextFile {
    private TextFile() {}

    static String decode(String file, byte[] bytes) {
        CharBuffer buffer = CharBuffer.allocate(bytes.length);
        boolean malformed = charsetOf(bytes)
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), buffer, true)
                .isError();
        String text = buffer.flip().toString();
        // NUL is UTF-16 without its mark, or UTF-32. U+FFFD is a letter that another program has already lost.
        int suspect = text.indexOf(0) >= 0 ? text.indexOf(0) : text.indexOf(0xFFFD);
        if (malformed || suspect >= 0) {
            String before = suspect >= 0 ? text.substring(0, suspect) : text;
            throw WordFileException.at(
                    file,
                    (int) (before + ".").lines().count(),
                    "this is not sound text in UTF-8, or in UTF-16 with a byte order mark",
                    "Save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\"), and retype any broken letter.");
        }
        return text;
    }

    private static Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        return switch (mark) {
            case 0xFEFF -> UTF_16BE;
            case 0xFFFE -> UTF_16LE;
            default -> UTF_8;
        };
    }
}
