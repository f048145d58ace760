package io.wordladder.dictionary.file;

import io.wordladder.text.Quote;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The operator's folder of word files. */
public final class Folder {
    /** The most that a file may hold, once unpacked, unless it is one that has to load. */
    private static final int MOST_BYTES = 64 << 20;

    // About how much heap reading and indexing a file takes at its peak.
    private static final int HEAP_PER_BYTE = 6;
    private static final int HEAP_PER_ENTRY = 400;

    private static final String FOR_A_LARGE_FILE =
            "Give the service more memory, or keep only the file's commonest words.";
    private static final Logger LOG = LoggerFactory.getLogger(Folder.class);

    private Folder() {}

    /**
     * What could be a word file in the folder. That leaves out hidden files, such as the "._" twins that a Mac makes,
     * affix files, and subfolders that are not named like a file. Required files come first.
     */
    public static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            Comparator<Path> requiredFirst =
                    Comparator.comparing(file -> !FileName.of(file).isRequired());
            return files.filter(Folder::couldBeAWordFile)
                    .sorted(requiredFirst.thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException unreadable) {
            throw new WordFileException(
                    folder,
                    "this is not a folder that can be read",
                    "Point ladder.dictionary-dir at a folder that the service's user may read.");
        }
    }

    private static boolean couldBeAWordFile(Path file) {
        FileName name = FileName.of(file);
        return !name.isHidden()
                && !name.extension().equals("aff")
                && !(name.extension().isEmpty() && Files.isDirectory(file));
    }

    /** Reads a word file, with the affix file beside it if it is a {@code .dic} that has one. */
    public static TextFile readText(Path file, long spareHeap, int maxWordLength) {
        Path aff = AffixFile.beside(file);
        boolean hasAffixes =
                FileName.of(file).extension().equals("dic") && Files.isRegularFile(aff) && Files.isReadable(aff);
        AffixFile affixes = hasAffixes ? new AffixFile(read(aff, Long.MAX_VALUE)) : null;
        return TextFile.decode(file.toString(), read(file, spareHeap), affixes, maxWordLength);
    }

    /** A file's unpacked bytes. One that is not required is refused if it could overfill the heap that is spare. */
    public static byte[] read(Path file, long spareHeap) {
        FileName name = FileName.of(file);
        if (!Files.exists(file)) {
            throw new WordFileException(file, "there is no such file", "Correct its name, or make the file.");
        }
        if (!name.isRequired() && !Files.isRegularFile(file)) {
            throw new WordFileException(file, "this is not a regular file", "");
        }
        try (InputStream packed = Files.newInputStream(file);
                InputStream in = name.gzipped() ? new GZIPInputStream(packed) : packed) {
            return name.isRequired() ? readWhole(file, spareHeap) : readIfItFits(in, file, spareHeap);
        } catch (ZipException | EOFException broken) {
            throw new WordFileException(file, "this is not a whole gzip file", "Download it again.");
        } catch (IOException unreadable) {
            throw new WordFileException(file, "the file cannot be read", "Let the service's user read it.");
        }
    }

    /**
     * The estimate of the heap is rough, so a required file is tried whatever it says. But the JVM may be set to exit
     * when it runs out of memory, and then this warning is all that names the file.
     */
    private static byte[] readWhole(Path file, long spareHeap) throws IOException {
        if (HEAP_PER_BYTE * Files.size(file) > spareHeap) {
            warnOfItsSize(file);
            return Files.readAllBytes(file);
        }
        byte[] bytes = Files.readAllBytes(file);
        if (heapFor(bytes) > spareHeap) {
            warnOfItsSize(file);
        }
        return bytes;
    }

    private static void warnOfItsSize(Path file) {
        LOG.warn(
                "{} may be too large for the heap. If the start-up fails: {}",
                Quote.printable(file.toString()),
                FOR_A_LARGE_FILE);
    }

    public static WordFileException tooLarge(Path file) {
        String problem =
                "it is too large for the heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB";
        return new WordFileException(file, problem, FOR_A_LARGE_FILE);
    }

    private static byte[] readIfItFits(InputStream in, Path file, long spareHeap) throws IOException {
        byte[] bytes = in.readNBytes((int) Math.min(MOST_BYTES, Math.max(0, spareHeap) / HEAP_PER_BYTE) + 1);
        if (bytes.length > MOST_BYTES) {
            String problem = "unpacked, it is past the limit of " + (MOST_BYTES >> 20) + " MiB";
            throw new WordFileException(file, problem, "Keep only its commonest words.");
        }
        if (heapFor(bytes) > spareHeap) {
            throw tooLarge(file);
        }
        return bytes;
    }

    private static long heapFor(byte[] bytes) {
        long lines = 0;
        long separators = 0;
        for (byte next : bytes) {
            lines += next == '\n' ? 1 : 0;
            separators += next == ',' || next == ';' || next == '\r' ? 1 : 0;
        }
        return (long) HEAP_PER_BYTE * bytes.length + HEAP_PER_ENTRY * Math.max(lines, separators);
    }
}
