package io.wordladder.http.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.wordladder.oracle.Shapes;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdmissionHttpTest {

    private static final String LARGE = "{'begin': 'a', 'target': 'b', 'words': [" + "'b',".repeat(200_000) + "'c']}";

    /** Finding that no puzzle has so many ways takes many seconds. */
    private static final String SLOW =
            "/puzzles?length=5&steps=8&slack=30&minWays=2000000000&maxRarity=5&limit=1&seed=";

    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int SENT = 64 * 1024;

    private static RunningService service;
    private static Capacity capacity;

    /** These stand for long requests, and hold cores until they are closed. */
    private final List<RequestBudget> running = new ArrayList<>();

    @BeforeAll
    static void start() {
        service = new RunningService(
                "ladder.limits.transfer-time=2s",
                "ladder.limits.search-time=60s",
                "server.tomcat.max-connections=50",
                "server.http2.enabled=true");
        capacity = service.context().getBean(Capacity.class);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @AfterEach
    void allMemoryComesBack() {
        running.forEach(RequestBudget::close);
        await().atMost(Duration.ofSeconds(30))
                .until(() -> capacity.work.usedShare() + capacity.uploads.usedShare() == 0);
    }

    @Test
    void whileMemoryIsTakenLargeRequestsWaitAndSmallOnesAreAnswered() {
        CompletableFuture<Reply> large;
        try (RequestBudget greedy = budget()) {
            greedy.reserve(capacity.work.largestReservation());
            large = later(() -> service.post(
                    "/ladder", "{'begin': 'a', 'target': 'b', 'words': [" + "'b',".repeat(900_000) + "'c']}"));
            await().until(() -> capacity.queue.waiting() == 1);

            service.post("/ladder", "{'begin': 'cold', 'target': 'warm'}").text();
            service.get("/actuator/health/readiness").text();
        }
        large.join().is("{'found': true, 'steps': 1, 'path': ['a', 'b']}");
    }

    @Test
    void anUploadThatFindsNoRoomIsBusy() {
        try (RequestBudget greedy = budget()) {
            greedy.reserveUpload(capacity.uploads.largestReservation());
            Reply large = service.post("/ladder", LARGE);

            large.isRefused(503, "BUSY");
            assertThat(large.header("Retry-After")).isEqualTo("1");
        }
    }

    /** A padded request has a core before it finds that the answer is under way, and the first request needs that core. */
    @Test
    void requestsForOneSeriesAreAllAnsweredWhicheverOfThemHaveCores() {
        String series = "{'seed': 'padded', 'length': 5, 'limit': 100}";
        List<CompletableFuture<Reply>> replies = new ArrayList<>();
        takeCores(CORES);
        for (String padding : List.of(" ".repeat(600_000), " ".repeat(600_000), "", "", " ".repeat(600_000))) {
            replies.add(later(() -> service.post("/puzzles", padding + series)));
            await().until(() -> capacity.queue.waiting() == replies.size());
        }
        assertThat(capacity.work.usedShare()).isZero();
        running.forEach(RequestBudget::close);

        assertThat(replies)
                .map(reply -> reply.join().text())
                .containsOnly(service.post("/puzzles", series).text());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void workWhoseCallerHasHungUpGivesWay(boolean http2) throws IOException {
        Timer stopped = service.context()
                .getBean(MeterRegistry.class)
                .timer("ladder.search", "operation", "series", "outcome", "stopped");
        long before = stopped.count();
        takeCores(CORES - 1);
        try (Socket caller = http2
                ? Http2.get(service, SLOW + "a")
                : service.sendRaw("GET " + SLOW + "b HTTP/1.1\r\nHost: a\r\n\r\n")) {
            await().until(() -> capacity.queue.longRequests() == CORES);
            if (http2) {
                Http2.cancel(caller);
            } else {
                caller.shutdownOutput();
            }

            service.post("/ladder", LARGE).text();

            assertThat(stopped.count()).isEqualTo(before + 1);
        }
    }

    @Test
    void aCallerThatOnlyStopsSendingGetsItsReplyIfNobodyElseWaits() throws IOException {
        takeCores(CORES);
        try (Socket caller =
                service.sendRaw("GET /puzzles?seed=patient&length=5&limit=200 HTTP/1.1\r\nHost: a\r\n\r\n")) {
            caller.shutdownOutput();
            await().during(Duration.ofMillis(700)).until(() -> capacity.queue.waiting() == 1);
            running.forEach(RequestBudget::close);

            assertThat(new String(caller.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 200")
                    .contains("patient");
        }
    }

    @Test
    void lookingAtAConnectionLosesNoRequestThatFollowsOnIt() throws IOException {
        takeCores(CORES);
        try (Socket caller =
                service.sendRaw("GET /puzzles?seed=first&length=5&limit=200 HTTP/1.1\r\nHost: a\r\n\r\n")) {
            await().until(() -> capacity.queue.waiting() == 1);
            caller.getOutputStream().write("GET /puzzles?seed=second&limit=0 HTTP/1.0\r\n\r\n".getBytes(UTF_8));
            await().during(Duration.ofMillis(500)).until(() -> capacity.queue.waiting() == 1);
            running.forEach(RequestBudget::close);

            assertThat(new String(caller.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("\"first\"", "\"second\"");
        }
    }

    @Test
    void idleHttp2ConnectionsGiveWayButNotOneWithARequest() throws IOException {
        takeCores(CORES);
        List<Socket> idle = new ArrayList<>();
        try (Socket busy = Http2.get(service, "/puzzles?seed=kept&length=5&limit=200")) {
            await().until(() -> capacity.queue.waiting() == 1);
            for (int i = 0; i < 60; i++) {
                idle.add(Http2.get(service, "/actuator/health/liveness"));
                assertThat(Http2.nextFrame(idle.get(i), Http2.DATA)).contains("UP");
            }
            running.forEach(RequestBudget::close);

            assertThat(Http2.nextFrame(busy, Http2.DATA)).contains("puzzles");
            assertThat(Http2.nextFrame(idle.get(0), Http2.GOAWAY)).isNotEmpty();
            // Left alone, Tomcat would keep all of them for 20 s, and then close them together.
            idle.get(59).setSoTimeout(100);
            assertThatExceptionOfType(SocketTimeoutException.class)
                    .isThrownBy(() -> Http2.nextFrame(idle.get(59), Http2.GOAWAY));
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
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

    private static RequestBudget budget() {
        RequestBudget budget =
                new RequestBudget(capacity, Duration.ofMinutes(1), new RequestBudget.Caller(() -> false, () -> ""));
        budget.startRun();
        return budget;
    }

    private void takeCores(int count) {
        Stream.generate(AdmissionHttpTest::budget).limit(count).forEach(running::add);
        running.forEach(budget -> budget.spend(RequestBudget.LONG_WORK + 1));
    }

    private static CompletableFuture<Reply> later(Supplier<Reply> request) {
        return CompletableFuture.supplyAsync(request, work -> new Thread(work).start());
    }

    private static double heldByUploads() {
        return capacity.uploads.usedShare() * capacity.uploads.largestReservation() * 8 / 7 + 1;
    }

    private static String head(String path, int length) {
        return "POST " + path + " HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Type: application/json\r\n"
                + "Content-Length: " + length + "\r\n\r\n";
    }
}
