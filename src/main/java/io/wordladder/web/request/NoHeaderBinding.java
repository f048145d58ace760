package io.wordladder.web.request;

import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/** Spring fills a missing query field from a header of its name, which a cache would not know to vary by. */
@ControllerAdvice
class NoHeaderBinding {

    @InitBinder({"ladderQuery", "neighborsQuery", "longestQuery", "puzzleQuery"})
    void ignoreHeaders(WebDataBinder binder) {
        if (binder instanceof ExtendedServletRequestDataBinder withHeaders) {
            withHeaders.setHeaderPredicate(header -> false);
        }
    }
}
