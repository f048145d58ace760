package io.wordladder.http.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.wordladder.oracle.Shapes;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdmissionHttpTest {

    private static final String LARGE = "{'begin': 'a', 'target': 'b', 'words': [" + "'b',".repeat(200_000) + "'c']}";

    private static final int SENT = 64 * 1024;

    private static RunningService service;
    private static Capacity capacity;

    @BeforeAll
    static void start() {
        service = new RunningService("ladder.limits.transfer-time=2s", "server.tomcat.max-connections=50");
        capacity = service.context().getBean(Capacity.class);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @AfterEach
    void allMemoryComesBack() {
        await().atMost(Duration.ofSeconds(30))
                .until(() -> capacity.work.usedShare() + capacity.uploads.usedShare() == 0);
    }

    @Test
    void whileMemoryIsTakenLargeRequestsAreBusyAndSmallOnesAnswered() {
        try (RequestBudget greedy = new RequestBudget(capacity, Duration.ofMinutes(1), () -> "")) {
            greedy.reserve(capacity.work.largestReservation());

            Reply large = service.post("/ladder", LARGE);

            large.isRefused(503, "BUSY");
            assertThat(large.header("Retry-After")).isEqualTo("1");
            service.post("/ladder", "{'begin': 'cold', 'target': 'warm'}").text();
            service.get("/dictionaries/en/puzzle").text();
            service.get("/actuator/health/readiness").text();
        }
        service.post("/ladder", LARGE).is("{'found': true, 'steps': 1, 'path': ['a', 'b']}");
    }

    @Test
    void stalledUploadsHoldOnlyWhatTheyHaveSent() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 30; i++) {
                stalled.add(service.sendRaw(head("/ladder", 15_000_000) + "{" + " ".repeat(SENT)));
            }
            // Each upload is given a buffer as large as what it has sent, so all have stalled once twice that is held.
            await().until(() -> heldByUploads() >= 30 * 2L * SENT);
            assertThat(heldByUploads()).isLessThan(30 * 3L * SENT);

            assertThat(service.post("/ladder", LARGE).json().get("steps").asInt())
                    .isOne();
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void aTricklingUploadIsCutOff() throws IOException {
        try (Socket trickle = service.sendRaw(head("/ladder", 10_000) + "{")) {
            await().pollInSameThread().until(() -> {
                trickle.getOutputStream().write(' ');
                return trickle.getInputStream().available() > 0;
            });
            trickle.shutdownOutput();

            assertThat(new String(trickle.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 408")
                    .contains("REQUEST_TIMEOUT", "transfer-time limit of 2 s");
        }
    }

    @Test
    void idleConnectionsGiveWay() throws IOException {
        List<Socket> idle = new ArrayList<>();
        try {
            for (int i = 0; i < 60; i++) {
                idle.add(service.sendRaw("GET /actuator/health/liveness HTTP/1.1\r\nHost: a\r\n\r\n"));
                assertThat(new String(idle.get(i).getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 200");
            }
            assertThat(new String(idle.get(0).getInputStream().readAllBytes(), UTF_8))
                    .contains("UP");
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"HTTP/1.1", "HTTP/1.0"})
    void aReplyThatIsReadTooSlowlyIsAbortedAndCounted(String protocol) throws IOException {
        Counter cutOff = service.context().getBean(MeterRegistry.class).counter("ladder.replies.cut.off");
        double before = cutOff.count();
        List<String> words =
                Shapes.diamonds(300).stream().map(word -> word + "-".repeat(40)).toList();
        String body = "{\"begin\": \"%s\", \"target\": \"%s\", \"limit\": 1000, \"words\": [\"%s\"]}"
                .formatted(words.get(0), words.get(1200), String.join("\",\"", words));

        try (Socket reader = service.sendRaw(
                head("/ladder/all", body.getBytes(UTF_8).length).replace("HTTP/1.1", protocol) + body)) {
            assertThat(new String(reader.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");
            // The whole reply is 50 MB. Reading a little at a time keeps the connection busy until the service gives
            // up.
            assertThatExceptionOfType(SocketException.class)
                    .isThrownBy(() -> await().pollInSameThread()
                            .atMost(Duration.ofSeconds(30))
                            .until(() -> reader.getInputStream().readNBytes(200_000).length == 0))
                    .withMessageContaining("reset");
        }
        assertThat(cutOff.count()).isEqualTo(before + 1);
        assertThat(service.get("/actuator/prometheus").text())
                .containsPattern("status=\"499\",uri=\"/ladder/all\"")
                .doesNotContainPattern("status=\"200\",uri=\"/ladder/all\"");
    }

    private static double heldByUploads() {
        return capacity.uploads.usedShare() * capacity.uploads.largestReservation() * 8 / 7 + 1;
    }

    private static String head(String path, int length) {
        return "POST " + path + " HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Type: application/json\r\n"
                + "Content-Length: " + length + "\r\n\r\n";
    }
}
