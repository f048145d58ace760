package io.wordladder.http.input;

import io.wordladder.guard.Budget;
import io.wordladder.guard.FieldProblems;
import io.wordladder.http.HttpSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.util.unit.DataSize;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/** Lets a benchmark read a body as the service does, but with no HTTP and no limit on its list. */
public final class Bodies {
    private static final HttpSettings SETTINGS = new HttpSettings(
            "",
            List.of(),
            DataSize.ofGigabytes(1),
            Duration.ZERO,
            Duration.ZERO,
            Map.of("list-size", Integer.MAX_VALUE),
            () -> 0,
            new HttpSettings.Wording("", field -> "", field -> null, "", request -> ""));

    private Bodies() {}

    public static <T> T read(byte[] body, Class<T> type, FieldProblems problems) {
        try (JsonParser parser = JsonMapper.shared().createParser(body)) {
            parser.nextToken();
            return type.cast(new RequestBinder(parser, false, problems, Budget.UNLIMITED, SETTINGS)
                    .readRecord(RequestType.of(type)));
        }
    }
}
