package io.wordladder.dictionary.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A checker's two files, rewritten where Lucene would read them otherwise than the hunspell program does. Here each
 * byte is one char, so that whatever is not touched stays as it is.
 */
record HunspellFiles(String aff, String dic) {
    /** How many lines {@link #forLucene} puts before the affix file's own. */
    static final int ADDED_LINES = 2;

    private static final Pattern SET = Pattern.compile("(?m)^[ \\t]*SET[ \\t]+\\S+");
    private static final Pattern FLAG = Pattern.compile("(?m)^[ \\t]*FLAG[ \\t]+(\\S+)");

    /**
     * The flags of an entry, of an affix, of an alias, or of a directive such as NEEDAFFIX, which has one flag and
     * nothing else.
     */
    private static final Pattern FLAGS = Pattern.compile(
            "(?md)(?<=/|^(?:[SP]FX|AF|COMPOUNDRULE)[ \\t]{1,9})[^\\s/]+|(?<=^[A-Z]{4,24}[ \\t]{1,9})\\S(?!\\S)");

    private static final Pattern NUMERIC_FLAG_0 =
            Pattern.compile("(?m)(?<=[/,(]|^(?:[SP]FX|AF|(?!MAX|COMPOUNDMIN)[A-Z]{8,24})[ \\t]{1,9})0(?=[\\s,)]|$)");

    /** Hunspell keeps the flags above this one for itself, and no checker has so many that it needs this one. */
    private static final String UNUSED_FLAG = "64999";

    static HunspellFiles forLucene(byte[] affBytes, byte[] dicBytes, Charset charset) {
        String aff = new String(affBytes, ISO_8859_1).replaceFirst("^\u00ef\u00bb\u00bf", "");
        String dic = new String(dicBytes, ISO_8859_1);
        Matcher flag = FLAG.matcher(aff);
        String flagLine = flag.find() ? flag.group() : "";
        if (flagLine.endsWith("num")) {
            // Lucene takes the flag 0 for no flag at all.
            aff = NUMERIC_FLAG_0.matcher(aff).replaceAll(UNUSED_FLAG);
            dic = NUMERIC_FLAG_0.matcher(dic).replaceAll(UNUSED_FLAG);
        } else if (flagLine.isEmpty()
                && charset.equals(UTF_8)
                && FLAGS.matcher(aff).results().anyMatch(flags -> isOneRawByte(flags.group()))) {
            // Each byte is a flag here, though it is no UTF-8. Lucene would decode them all to one and the same char.
            aff = withFlagsInUtf8(aff);
            dic = withFlagsInUtf8(dic);
            flagLine = "FLAG UTF-8";
        }
        // Lucene looks for these two lines only near the top.
        Matcher set = SET.matcher(aff);
        return new HunspellFiles((set.find() ? set.group() : "") + "\n" + flagLine + "\n" + aff, dic);
    }

    private static boolean isOneRawByte(String flags) {
        return flags.length() == 1 && flags.charAt(0) > 0x7F;
    }

    private static String withFlagsInUtf8(String text) {
        return FLAGS.matcher(text)
                .replaceAll(flags ->
                        Matcher.quoteReplacement(new String(flags.group().getBytes(UTF_8), ISO_8859_1)));
    }

    InputStream affStream() {
        return new ByteArrayInputStream(aff.getBytes(ISO_8859_1));
    }

    InputStream dicStream() {
        return new ByteArrayInputStream(dic.getBytes(ISO_8859_1));
    }
}
