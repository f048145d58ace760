package io.wordladder.web.input;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.model.Budget;
import io.wordladder.lesson.LessonRequest;
import io.wordladder.web.RunningService;
import io.wordladder.web.errors.FieldProblems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.Test;

/** Pins what the service takes from Jackson beyond its documented behaviour. */
class JsonProblemsTest {
    private final RunningService service = RunningService.shared();

    @Test
    void aRepeatedFieldIsKnownByJacksonsMessage() {
        service.post("/ladder", "{'begin': 'a', 'begin': 'b'}").isInvalid("begin is repeated");
    }

    @Test
    void utf16IsKnownByJacksonsMessageAboutANul() {
        service.send("POST", "/ladder", BodyPublishers.ofString("{\"begin\": \"a\"}", UTF_16LE))
                .isInvalid("not valid UTF-8");
    }

    @Test
    void theNamesThatACallerSendsAreNotKept() throws IOException {
        RequestMapper mapper = service.context().getBean(RequestMapper.class);
        byte[] body = "{\"clues\": {\"a name of the caller's\": \"A clue\"}}".getBytes(UTF_8);

        WeakReference<String> name = new WeakReference<>(mapper.readBody(
                        new ByteArrayInputStream(body), LessonRequest.class, new FieldProblems(), Budget.UNLIMITED)
                .clues
                .keySet()
                .iterator()
                .next());
        System.gc();

        assertThat(name.get()).isNull();
    }
}
