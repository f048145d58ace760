package io.wordladder.puzzle;

import java.util.ArrayList;
import java.util.List;

/** Collects the names of the fields that a message is about. */
final class Names {
    private final List<String> names = new ArrayList<>();

    Names addIf(boolean applies, String name) {
        if (applies) {
            names.add(name);
        }
        return this;
    }

    List<String> toList() {
        return List.copyOf(names);
    }
}
