package io.wordladder.dictionary.file;

/** A word file, or their folder, that cannot be read for certain. */
public final class WordFileException extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final String remedy;

    public WordFileException(String place, String problem, String remedy) {
        super(place + ": " + problem + ".");
        this.remedy = remedy;
    }

    static WordFileException at(String file, int line, String problem, String remedy) {
        return new WordFileException(file + ", line " + line, problem, remedy);
    }

    String remedy() {
        return remedy;
    }
}
