package io.wordladder.sheet;

import io.wordladder.web.errors.Refusal;
import java.util.Map;
import org.springframework.util.StringUtils;

/** Shows a refusal to a person in a browser. */
public final class ErrorPage {
    private ErrorPage() {}

    public static String of(Refusal refusal) {
        String message = Templates.fill("sheet/error.mustache", Map.of("mistake", asSentence(refusal.getMessage())));
        return Templates.pageWithoutSheet("This worksheet cannot be made", message);
    }

    /** A refusal's detail starts in lower case, and may lack its full stop. */
    public static String asSentence(String detail) {
        return StringUtils.capitalize(detail) + (detail.endsWith(".") ? "" : ".");
    }
}
