package io.wordladder.dictionary.file;

import io.wordladder.engine.words.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Set;

/**
 * A file's normalised name, in parts: {@code FR_50k.txt.gz} has the base {@code fr_50k} and the extension {@code txt}.
 *
 * @param extension empty if there is none
 */
public record FileName(String base, String extension, boolean gzipped) {
    public static FileName of(Path path) {
        return of(path.toString());
    }

    static FileName of(String path) {
        String name = Words.normalize(path.substring(path.lastIndexOf(File.separatorChar) + 1));
        boolean gzipped = name.endsWith(".gz");
        String unpacked = gzipped ? name.substring(0, name.length() - ".gz".length()) : name;
        int dot = unpacked.lastIndexOf('.');
        return dot < 0
                ? new FileName(unpacked, "", gzipped)
                : new FileName(Words.trim(unpacked.substring(0, dot)), unpacked.substring(dot + 1), gzipped);
    }

    public boolean hasKnownExtension() {
        return Set.of("txt", "csv", "tsv", "json", "dic", "").contains(extension);
    }

    public boolean isHidden() {
        return base.isEmpty() || base.startsWith(".");
    }

    /** Whether the file has to load. One of any other kind may be in the folder by chance, and is skipped if faulty. */
    public boolean isRequired() {
        return !gzipped && Set.of("txt", "csv", "tsv").contains(extension);
    }
}
