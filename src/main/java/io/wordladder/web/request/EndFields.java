package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;

/** A ladder's two ends, as the caller sent them. Validation has refused the request if one is null. */
public interface EndFields {

    String BEGIN = "The first word. It need not be in the list.";
    String TARGET = "The last word. There is no ladder unless it is in the list, or equals `begin`.";

    @Schema(description = BEGIN)
    String begin();

    @Schema(description = TARGET)
    String target();
}
