package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * The text of a word file.
 *
 * @param name the file as messages name it
 * @param extension in lower case, without a dot or {@code .gz}; empty if there is none
 * @param lines all but the blank ones and the comments
 * @param affixes the {@code .aff} beside a {@code .dic}, if there is one
 */
public record TextFile(
        String name,
        String extension,
        String text,
        List<Line> lines,
        @Nullable AffixFile affixes,
        int maxWordLength) {
    /** Stands for a letter that was lost, by another program or in decoding. */
    static final char LOST_LETTER = 0xFFFD;

    /** Text in another encoding has next to no sound UTF-8 letters beyond ASCII. */
    private static final int SOUND_LETTERS_PER_BROKEN = 20;

    private static final String SAVE_AS_UTF_8 = "Save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\").";

    /**
     * Reads UTF-8, or the form of Unicode that a byte order mark names. A few broken bytes only spoil their own lines. A
     * file with more is refused, unless its affix file declares an encoding. That is not asked first, because a
     * {@code .dic} may have been converted to UTF-8 without its {@code .aff}.
     */
    public static TextFile decode(String name, byte[] bytes, @Nullable AffixFile affixes, int maxWordLength) {
        String text = unicode(bytes);
        if (text.indexOf(0) >= 0) {
            throw new WordFileException(
                    name,
                    lineOf(text, 0),
                    "there is a NUL byte here, as in a binary file or in UTF-16 with no byte order mark",
                    SAVE_AS_UTF_8);
        }
        if (isAnotherEncoding(bytes, text)) {
            Charset declared = affixes == null ? null : affixes.charset();
            if (declared == null || declared.equals(UTF_8)) {
                throw new WordFileException(
                        name,
                        lineOf(text, LOST_LETTER),
                        "this is in another encoding than UTF-8, or UTF-16 with a byte order mark",
                        SAVE_AS_UTF_8);
            }
            text = new String(bytes, declared);
        }
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> raw = text.lines().iterator(); raw.hasNext(); ) {
            Line line = new Line(name, ++number, Words.trim(raw.next()));
            if (!line.text().isEmpty() && !line.text().startsWith("#")) {
                lines.add(line);
            }
        }
        return new TextFile(name, FileName.of(name).extension(), text, lines, affixes, maxWordLength);
    }

    /** Whether the name promises a table, in which {@code word} alone is a header. Elsewhere it is a word. */
    boolean isNamedAsTable() {
        return extension.equals("csv") || extension.equals("tsv");
    }

    /** The share of the lines, from 0 to 1, whose text passes the test. */
    double share(Predicate<String> test) {
        return lines.stream().map(Line::text).filter(test).count() / Math.max(1.0, lines.size());
    }

    /** XML has the same rule as word files: the byte order mark decides, and UTF-8 is the default. */
    private static String unicode(byte[] bytes) {
        try {
            return IOUtils.toString(
                    XmlStreamReader.builder().setByteArray(bytes).get());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** U+FFFD may also be in the file itself, put there by another program. Then its bytes are sound. */
    private static boolean isAnotherEncoding(byte[] bytes, String text) {
        long lost = text.chars().filter(c -> c == LOST_LETTER).count();
        long sound = text.chars().filter(c -> c > 0x7F).count() - lost;
        return sound < SOUND_LETTERS_PER_BROKEN * lost
                && Stream.of(UTF_8, UTF_16BE, UTF_16LE).noneMatch(form -> endsWith(bytes, text.getBytes(form)));
    }

    private static boolean endsWith(byte[] bytes, byte[] end) {
        return end.length <= bytes.length
                && Arrays.equals(bytes, bytes.length - end.length, bytes.length, end, 0, end.length);
    }

    private static int lineOf(String text, int character) {
        return (int) (text.substring(0, text.indexOf(character)) + ".").lines().count();
    }
}
