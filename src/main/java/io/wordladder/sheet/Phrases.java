package io.wordladder.sheet;

import io.wordladder.engine.words.Language;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Collectors;

/** A sheet's fixed text, in the language of its list if there is a translation, and otherwise in English. */
final class Phrases {
    private Phrases() {}

    static Map<String, String> in(Language language) {
        // The JVM's own locale must not stand in for a language that has no translation.
        ResourceBundle bundle = ResourceBundle.getBundle(
                "sheet.phrases",
                Locale.forLanguageTag(language.code()),
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        return bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString));
    }
}
