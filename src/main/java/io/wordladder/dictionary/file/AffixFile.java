package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.engine.words.Words;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The {@code .aff} file beside a Hunspell {@code .dic}. Only its encoding and the meaning of its flags are read here.
 * Applying its affixes is left to Lucene.
 */
public final class AffixFile {
    private static final Pattern ENCODING = Pattern.compile("(?:^|\\R|\u00bf)\\h*SET\\h+(?:microsoft-)?(TIS620|\\S+)");
    private static final Pattern FLAGS_OF_ENTRY = Pattern.compile("^[^\\t]*?(?<!\\\\)/(\\S+)");

    /** These mark a deliberate misspelling, a stem that needs an affix, and a part of compounds. */
    private static final Set<String> NOT_A_WORD = Set.of("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND");

    /** How the flags of an entry are written, one after another. */
    private enum FlagKind {
        ONE_CHARACTER("\\S"),
        TWO_CHARACTERS("..?"),
        NUMBER("\\d+");

        @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
        final Pattern oneFlag;

        FlagKind(String oneFlag) {
            this.oneFlag = Pattern.compile(oneFlag);
        }

        static FlagKind named(String name) {
            return switch (name) {
                case "long" -> TWO_CHARACTERS;
                case "num" -> NUMBER;
                default -> ONE_CHARACTER;
            };
        }
    }

    private final @Nullable Charset charset;
    private final Set<String> flagsOfNonWords = new HashSet<>();
    private final Set<String> definedFlags = new HashSet<>();

    /** With these, an entry has a number from 1 up in place of its flags. The first holds their count. */
    private final List<String> aliases = new ArrayList<>();

    private FlagKind flagKind = FlagKind.ONE_CHARACTER;
    private boolean german;

    public AffixFile(byte[] bytes) {
        Matcher declared = ENCODING.matcher(new String(bytes, ISO_8859_1));
        charset = declared.find() ? charsetNamed(declared.group(1)) : ISO_8859_1;
        new String(bytes, Objects.requireNonNullElse(charset, ISO_8859_1))
                .lines()
                .map(line -> Words.trim(line).split("\\h+", 3))
                .filter(parts -> parts.length > 1 && !parts[0].startsWith("#"))
                .forEach(parts -> note(parts[0], parts[1]));
    }

    /** The path of the affix file for a {@code .dic}, whose extension may be in capitals or under {@code .gz}. */
    public static Path beside(Path dic) {
        String base = dic.getFileName().toString().replaceFirst("(?i)\\.dic(\\.gz)?$", "");
        return Stream.of(".aff", ".AFF", ".aff.gz")
                .map(extension -> dic.resolveSibling(base + extension))
                .filter(Files::exists)
                .findFirst()
                .orElse(dic.resolveSibling(base + ".aff"));
    }

    private static @Nullable Charset charsetNamed(String name) {
        return name.matches("\\w[\\w-]*") && Charset.isSupported(name) ? Charset.forName(name) : null;
    }

    private void note(String directive, String value) {
        switch (directive) {
            case "FLAG" -> flagKind = FlagKind.named(value);
            case "AF" -> aliases.add(value);
            case "LANG" -> german = value.matches("de([_-].*)?");
            case "COMPOUNDRULE" -> {
                // A rule is a pattern of flags. Without its brackets, numbers would run together.
                String between = flagKind == FlagKind.NUMBER ? "," : "";
                definedFlags.addAll(split(value.replaceAll("[()*?]", between)));
            }
            default -> definedFlags.add(value);
        }
        if (NOT_A_WORD.contains(directive)) {
            flagsOfNonWords.addAll(split(value).stream().limit(1).toList());
        }
    }

    /** The encoding of both files, or null if it is one that Java does not know. */
    public @Nullable Charset charset() {
        return charset;
    }

    /**
     * The encoding in which to read a {@code .dic} as a list. One may have been converted to UTF-8 without its affix
     * file.
     */
    Charset charsetOf(byte[] dic) {
        boolean isValidUtf8 = Arrays.equals(dic, new String(dic, UTF_8).getBytes(UTF_8));
        return charset == null || isValidUtf8 ? UTF_8 : charset;
    }

    public boolean isForGerman() {
        return german;
    }

    /** Whether a line of the {@code .dic} is a word as it stands. */
    boolean isWordByItself(String entry) {
        return Collections.disjoint(flagsOf(entry), flagsOfNonWords);
    }

    /**
     * The share of a {@code .dic}'s flags that mean nothing here. It is near 0 if the two files belong together. If
     * under one entry in a hundred has a slash, those may be words such as "km/h", and the share is 0.
     */
    public double shareOfUndefinedFlags(String dic) {
        long withASlash = dic.lines().filter(entry -> entry.contains("/")).count();
        if (100 * withASlash < dic.lines().count()) {
            return 0;
        }
        List<String> flags =
                dic.lines().flatMap(entry -> flagsOf(entry).stream()).toList();
        return Share.of(flags, flag -> !definedFlags.contains(flag));
    }

    private List<String> flagsOf(String entry) {
        Matcher found = FLAGS_OF_ENTRY.matcher(entry);
        if (!found.find()) {
            return List.of();
        }
        String flags = found.group(1);
        int alias = flags.matches("\\d{1,9}") ? Integer.parseInt(flags) : 0;
        boolean isAlias = alias > 0 && alias < aliases.size();
        return split(isAlias ? aliases.get(alias) : flags);
    }

    private List<String> split(String flags) {
        return flagKind.oneFlag.matcher(flags).results().map(MatchResult::group).toList();
    }
}
