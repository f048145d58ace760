package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import io.wordladder.engine.words.Words;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a word file.
 *
 * @param name the file as messages name it
 *
 * @param affixes the {@code .aff} beside a {@code .dic}, if there is one
 */
public record TextFile(String name, String text, @Nullable AffixFile affixes, int maxWordLength) {

    /** Stands for bytes that are not in the file's encoding. No text holds this char. */
    static final char BROKEN = 0xFFFF;

    /** Text in another encoding has next to no sound UTF-8 letters beyond ASCII. */
    private static final int SOUND_LETTERS_PER_BROKEN = 20;

    /**
     * Reads the form of Unicode that a byte order mark names, or else UTF-8. A {@code .dic} is read as its affix file
     * says.
     */
    public static TextFile decode(String name, byte[] bytes, @Nullable AffixFile affixes, int maxWordLength) {
        String text;
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get()) {
            Charset charset = in.hasBOM()
                    ? Charset.forName(in.getBOMCharsetName())
                    : affixes == null ? UTF_8 : affixes.charsetOf(bytes);
            CharsetDecoder decoder = charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
            text = IOUtils.toString(new InputStreamReader(
                    in, decoder.onUnmappableCharacter(CodingErrorAction.REPLACE).replaceWith(String.valueOf(BROKEN))));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        refuseUnlessText(name, text);
        return new TextFile(name, text, affixes, maxWordLength);
    }

    /** A few broken bytes only spoil their own lines. */
    private static void refuseUnlessText(String name, String text) {
        long broken = text.chars().filter(c -> c == BROKEN).count();
        long sound = text.chars().filter(c -> c > 0x7F).count() - broken;
        int first = text.indexOf(0) >= 0
                ? text.indexOf(0)
                : sound < SOUND_LETTERS_PER_BROKEN * broken ? text.indexOf(BROKEN) : -1;
        if (first >= 0) {
            int line = (int) (text.substring(0, first) + ".").lines().count();
            String problem = text.charAt(first) == 0
                    ? "there is a NUL byte here, as in a binary file or in UTF-16 with no byte order mark"
                    : "this is in another encoding than UTF-8, or UTF-16 with a byte order mark";
            throw new WordFileException(
                    name, line, problem, "Save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\").");
        }
    }

    /** All lines but the blank ones and the comments. */
    Stream<String> lines() {
        return text.lines()
                .filter(line -> !Words.trim(line).isEmpty() && !Words.trim(line).startsWith("#"));
    }

    /** In lower case, without a dot or {@code .gz}. It is empty if there is none. */
    String extension() {
        return FileName.of(name).extension();
    }
}
