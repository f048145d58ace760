package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.words.Words;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The text of a word file. It is decoded strictly, since a guessed encoding would load wrong words without a sign.
 *
 * @param name the file as messages name it
 * @param extension in lower case, without a dot or {@code .gz}; empty if there is none
 * @param lines all but the blank ones and the comments
 */
record TextFile(String name, String extension, String text, List<Line> lines) {
    /** Stands for a letter that was lost, by another program or in decoding. */
    static final char LOST_LETTER = 0xFFFD;

    /** Text in another encoding has next to no sound UTF-8 letters beyond ASCII. */
    private static final int SOUND_LETTERS_PER_BROKEN = 20;

    static TextFile decode(String name, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset);
        // NUL is UTF-16 without its mark, or UTF-32.
        int foreign = text.indexOf(0) >= 0 ? text.indexOf(0) : firstOfAnotherEncoding(bytes, charset, text);
        if (foreign >= 0) {
            throw new WordFileException(
                    name,
                    (int) (text.substring(0, foreign) + ".").lines().count(),
                    "this is in another encoding than UTF-8, or UTF-16 with a byte order mark",
                    "Save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\").");
        }
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> raw = text.lines().iterator(); raw.hasNext(); ) {
            Line line = new Line(name, ++number, Words.trim(raw.next()));
            if (!line.text().isEmpty() && !line.text().startsWith("#")) {
                lines.add(line);
            }
        }
        return new TextFile(name, FileName.of(name).extension(), text, lines);
    }

    /** Whether the name promises a table, in which {@code word} alone is a header. Elsewhere it is a word. */
    boolean isNamedAsTable() {
        return extension.equals("csv") || extension.equals("tsv");
    }

    /** The share of the lines, from 0 to 1, whose text passes the test. */
    double share(Predicate<String> test) {
        return lines.stream().map(Line::text).filter(test).count() / Math.max(1.0, lines.size());
    }

    /** Where the first broken letter is, if so many are broken that the encoding must be another; or else -1. */
    private static int firstOfAnotherEncoding(byte[] bytes, Charset charset, String text) {
        if (text.indexOf(LOST_LETTER) < 0) {
            return -1;
        }
        CharBuffer before = CharBuffer.allocate(text.length());
        boolean broken = charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), before, true)
                .isError();
        long lost = text.chars().filter(c -> c == LOST_LETTER).count();
        long sound = text.chars().filter(c -> c > 0x7F).count() - lost;
        return broken && sound < SOUND_LETTERS_PER_BROKEN * lost ? before.position() : -1;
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
