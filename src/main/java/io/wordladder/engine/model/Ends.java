package io.wordladder.engine.model;

import java.util.List;

/** The first and the last word of a ladder. */
public record Ends(String begin, String target) {

    public List<String> toList() {
        return List.of(begin, target);
    }
}
