package io.wordladder.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.wordladder.text.Quote;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.util.HtmlUtils;

/** Fills in the Mustache templates. Every value is escaped, unless its template puts it in three braces. */
public final class Templates {
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withEscaper(text -> HtmlUtils.htmlEscape(Quote.printable(text), UTF_8.name()))
            .withLoader(name -> new StringReader(read(name)));

    private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

    private Templates() {}

    /** The name is that of a resource. */
    public static String fill(String name, Object values) {
        return COMPILED.computeIfAbsent(name, unused -> COMPILER.compile(read(name)))
                .execute(values);
    }

    /** A page in English that has this HTML, such as a form, and no sheet. */
    public static String pageWithoutSheet(String title, String html) {
        return fill("sheet/page.mustache", Map.of("lang", "en", "title", title, "form", html, "sheet", false));
    }

    private static String read(String name) {
        try {
            return new ClassPathResource(name).getContentAsString(UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
