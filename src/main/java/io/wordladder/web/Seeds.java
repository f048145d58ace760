package io.wordladder.web;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** The seeds from which puzzles and lessons are drawn. */
public final class Seeds {

    /** A request has this attribute if its seed was drawn, so that its reply must not be kept. */
    static final String DRAWN = Seeds.class.getName();

    private Seeds() {}

    /** Draws a seed if none is given. A form sends an empty one for one that was left out. */
    public static String orDrawn(String given) {
        if (!given.isEmpty()) {
            return given;
        }
        RequestContextHolder.currentRequestAttributes().setAttribute(DRAWN, true, RequestAttributes.SCOPE_REQUEST);
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
