package io.wordladder.sheet;

import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.Run;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Collectors;

/** A sheet's fixed text, in the language of its list if there is a translation, and otherwise in English. */
public record Phrases(Map<String, String> byKey) {
    public static Phrases of(Language language) {
        // The JVM's own locale must not stand in for a language that has no translation.
        ResourceBundle.Control noFallback =
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        ResourceBundle bundle =
                ResourceBundle.getBundle("sheet.phrases", Locale.forLanguageTag(language.code()), noFallback);
        return new Phrases(bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString)));
    }

    String get(String key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    /** A sentence such as "Add three letters." */
    public String move(Run run) {
        if (run.removed() == 0) {
            return get("add").formatted(letters(run.added()));
        }
        if (run.added() == 0) {
            return get("remove").formatted(letters(run.removed()));
        }
        if (run.added() == run.removed()) {
            return get("change").formatted(letters(run.added()));
        }
        return get("replace").formatted(letters(run.removed()), letters(run.added()));
    }

    /** A sentence such as "Remove letter number 3." */
    public String removalWithItsPlace(Run run) {
        int first = run.start() + 1;
        return get("removeAt").formatted(run.removed() == 1 ? first : first + "–" + (run.start() + run.removed()));
    }

    private String letters(int count) {
        return get("letters").split(", ", -1)[count - 1];
    }
}
