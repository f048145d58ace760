package io.wordladder.ladder;

import io.wordladder.dictionary.WordChecker;
import io.wordladder.web.input.MaxEntries;
import jakarta.validation.constraints.NotEmpty;
import java.util.List;

/** A question, and a player's attempt at it. */
public class CheckRequest extends Question {
    /** The player's words so far, from `begin` on. */
    @NotEmpty
    @MaxEntries("path-length")
    public List<String> path = List.of();

    /** Words that players may use, but that no hint shows. The way of `hint` avoids them. The ends are exempt. */
    @MaxEntries("list-size")
    public List<String> veto = List.of();

    @Override
    protected void normalize(WordChecker checker) {
        super.normalize(checker);
        path = checker.words("path", path);
        veto = checker.words("veto", veto);
    }
}
