package io.wordladder.web.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.wordladder.web.RunningService;
import io.wordladder.web.errors.Problems;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

@ExtendWith(OutputCaptureExtension.class)
class RequestLogTest {
    private static final String TRACE = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01";

    @Test
    void eachRequestGetsOneLineWithoutItsQueryOrBody(CapturedOutput output) throws IOException {
        try (RunningService service = new RunningService("ladder.access-log=true")) {
            service.get("/ladder?begin=secret&target=secret", "X-Request-Id", "r-1", "traceparent", TRACE)
                    .text();
            service.post("/ladder", "{'begin': 'secret'}", "X-Request-Id", "a status=200\t{}" + "b".repeat(5_000))
                    .isInvalid();
            try (Socket broken = service.sendRaw("GET /a%zz HTTP/1.1\r\nHost: a\r\nX-Request-Id: \u0085\r\n\r\n")) {
                broken.getInputStream().readAllBytes();
            }
            await().until(() -> accessLines(output).size() == 3);
        }

        assertThat(accessLines(output))
                .map(line -> line.replaceAll(".* : |millis=[0-9.]+ ", ""))
                .containsExactlyInAnyOrder(
                        "method=GET path=/ladder status=200 requestId=r-1 traceparent=" + TRACE,
                        "method=POST path=/ladder status=400 code=INVALID_REQUEST requestId=a%20status=200%09{}"
                                + "b".repeat(181) + "...",
                        "method=GET path=/a%zz status=400 code=INVALID_REQUEST requestId=%C2%85");
    }

    @Test
    void itIsOffByDefaultButAFailureIsLoggedWithTheCallersIds(CapturedOutput output) {
        RunningService service = RunningService.shared();
        service.get("/dictionaries").text();
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/ladder");
        request.addHeader("X-Request-Id", "r-2");
        request.addHeader("traceparent", TRACE);

        service.context()
                .getBean(Problems.class)
                .send(new IllegalStateException("a bug"), request, new MockHttpServletResponse());

        assertThat(accessLines(output)).isEmpty();
        assertThat(output.getOut())
                .contains("Failed to answer method=GET path=/ladder requestId=r-2 traceparent=" + TRACE, "a bug");
    }

    private static List<String> accessLines(CapturedOutput output) {
        return output.getOut()
                .lines()
                .filter(line -> line.contains("io.wordladder.access"))
                .toList();
    }
}
