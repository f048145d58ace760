package io.wordladder.web.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.wordladder.oracle.Lists;
import io.wordladder.oracle.Shapes;
import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Tag("long")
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
    private final List<Held> running = new ArrayList<>();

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
        running.forEach(Held::close);
        await().atMost(Duration.ofSeconds(30))
                .until(() -> capacity.memory.usedShare() + capacity.memory.parkedShare() == 0);
    }

    @Test
    void whileMemoryIsTakenLargeRequestsWaitAndSmallOnesAreAnswered() {
        running.add(Held.memory(capacity, capacity.memory.mostForOne()));
        CompletableFuture<Reply> large = later(() ->
                service.post("/ladder", "{'begin': 'a', 'target': 'b', 'words': [" + "'b',".repeat(900_000) + "'c']}"));
        await().until(() -> capacity.waitingRequests() == 1);
        service.post("/ladder", "{'begin': 'cold', 'target': 'warm'}").text();
        service.get("/actuator/health/readiness").text();
        running.forEach(Held::close);
        large.join().is("{'found': true, 'steps': 1, 'path': ['a', 'b']}");
    }

    @Test
    void anUploadThatFindsNoRoomIsBusy() {
        running.add(new Held(
                capacity,
                budget -> assertThat(budget.tryReserveUpload(capacity.memory.mostToPark()))
                        .isTrue()));
        Reply large = service.post("/ladder", LARGE);
        large.isRefused(503, "BUSY");
        assertThat(large.header("Retry-After")).isEqualTo("1");
        service.post("/ladder", " ".repeat(100_000) + "{'begin': 'cold', 'target': 'warm'}")
                .text();
    }

    @Test
    void singleQuestionsLookUpsKeptAnswersAndProbesNeedNoCore() {
        List<String> kept = List.of(
                "/puzzles?seed=kept-page",
                "/dictionaries/en/puzzle?seed=kept",
                "/dictionaries/en/longest?length=3",
                "/dictionaries/en");
        List<String> answers = kept.stream().map(url -> service.get(url).text()).toList();
        takeCores(CORES);
        assertThat(kept).map(url -> service.get(url).text()).isEqualTo(answers);
        for (String view : List.of("", "/all", "/graph", "/graph.svg")) {
            service.post("/ladder" + view, "{'begin': 'cold', 'target': 'warm'}")
                    .text();
        }
        service.post("/ladder/check", "{'begin': 'cold', 'target': 'warm', 'path': ['cold']}")
                .text();
        service.get("/ladder/fill?rungs=head,h???,teal,*,tall,tail").text();
        service.post(
                        "/ladder",
                        Map.of("begin", "black", "target", "white", "words", Lists.wordsOfLength(Lists.english(), 5)))
                .text();
        service.get("/dictionaries/en/words/cold").text();
        service.get("/actuator/health/liveness").text();
    }

    @Test
    void slowQuestionsWaitWithNoMemoryAndGetTheirUsualAnswers() {
        List<Supplier<Reply>> slow = List.of(
                () -> service.post("/ladder/explain", "{'begin': 'cold', 'target': 'warm'}"),
                () -> service.get("/ladder/fill?moves=change,add-remove,anagram&limit=1000&rungs=*" + ",*".repeat(99)));
        List<String> answers =
                slow.stream().map(request -> request.get().text()).toList();
        takeCores(CORES);

        List<CompletableFuture<Reply>> replies =
                slow.stream().map(AdmissionHttpTest::later).toList();
        await().until(() -> capacity.waitingRequests() == slow.size());

        assertThat(capacity.memory.usedShare()).isZero();
        running.forEach(Held::close);
        assertThat(replies).map(reply -> reply.join().text()).isEqualTo(answers);
        assertThat(service.get("/actuator/prometheus").text())
                .doesNotContainPattern("\"(explain|fill)\",outcome=\"stopped\"");
    }

    /** Slow work waits behind the two, and would keep the core if either went to the back of the queue again. */
    @Test
    void twoCallersOfStatisticsWaitForACoreOnce() {
        takeCores(CORES);
        List<CompletableFuture<Reply>> both = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            both.add(later(() -> service.get("/dictionaries/en-us")));
            await().until(() -> capacity.waitingRequests() == both.size());
        }
        CompletableFuture<Held> behind =
                CompletableFuture.supplyAsync(() -> Held.core(capacity), work -> new Thread(work).start());
        await().until(() -> capacity.waitingRequests() == 3);

        running.get(0).close();
        running.add(behind.join());

        assertThat(both).allSatisfy(reply -> assertThat(reply.join().text()).contains("lengths"));
    }

    @Test
    void aKeptAnswerIsPaidForWhileItIsSent() {
        String year = "/puzzles?seed=paid&limit=1000";
        service.get(year).text();
        await().until(() -> capacity.memory.usedShare() == 0);
        running.add(Held.memory(capacity, capacity.memory.mostForOne()));
        for (long bytes = 4 << 20; bytes >= 64 << 10; bytes /= 2) {
            long piece = bytes;
            while ((1 - capacity.memory.usedShare()) * capacity.memory.mostForOne() > piece) {
                running.add(Held.memory(capacity, piece));
            }
        }
        service.get(year).isRefused(503, "BUSY");
        service.get("/ladder?begin=cold&target=warm").text();
    }

    @Test
    void aBodyIsDroppedBeforeItsReplyIsSent() throws IOException {
        String body = " ".repeat(9 << 20) + largeQuestion();
        try (Socket reader = service.sendRaw(head("/ladder/all", body.getBytes(UTF_8).length) + body)) {
            assertThat(new String(reader.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");
            assertThat(capacity.memory.parkedShare() + capacity.heavyRequests()).isZero();
            assertThat(capacity.memory.usedShare()).isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void stalledRequestsGiveWayWhenNoConnectionIsIdle(boolean inTheBody) throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 60; i++) {
                stalled.add(service.sendRaw(inTheBody ? head("/ladder", 1_000) + "{" : "GET /ladder HTTP/1.1\r\nHo"));
            }
            try (Socket probe = service.sendRaw("GET /actuator/health/liveness HTTP/1.0\r\n\r\n")) {
                // Left alone, Tomcat would keep the others for 10 s.
                probe.setSoTimeout(8_000);
                assertThat(new String(probe.getInputStream().readAllBytes(), UTF_8))
                        .contains("UP");
            }
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    /**
     * A padded request has a core before it finds that the answer is under way, and the first request needs that core.
     */
    @Test
    void requestsForOneSeriesAreAllAnsweredWhicheverOfThemHaveCores() {
        String series = "{'seed': 'padded', 'length': 5, 'limit': 100}";
        List<CompletableFuture<Reply>> replies = new ArrayList<>();
        takeCores(CORES);
        for (String padding : List.of(" ".repeat(600_000), " ".repeat(600_000), "", "", " ".repeat(600_000))) {
            replies.add(later(() -> service.post("/puzzles", padding + series)));
            await().until(() -> capacity.waitingRequests() == replies.size());
        }
        // Waiters hold no memory but for the three bodies, which have not been parsed yet.
        assertThat(capacity.memory.usedShare()).isEqualTo(capacity.memory.parkedShare() / 4, within(1e-9));
        assertThat(heldByUploads()).isLessThanOrEqualTo(3 * 600_100);

        running.forEach(Held::close);

        assertThat(replies)
                .map(reply -> reply.join().text())
                .containsOnly(service.post("/puzzles", series).text());
    }

    @Test
    void workWhoseCallerHasHungUpGivesWay() throws IOException {
        Timer stopped = service.context()
                .getBean(MeterRegistry.class)
                .timer("ladder.search", "operation", "series", "outcome", "stopped");
        long before = stopped.count();
        takeCores(CORES - 1);
        try (Socket caller = service.sendRaw("GET " + SLOW + "b HTTP/1.1\r\nHost: a\r\n\r\n")) {
            await().until(() -> capacity.heavyRequests() == CORES);
            caller.shutdownOutput();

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
            await().during(Duration.ofMillis(700)).until(() -> capacity.waitingRequests() == 1);
            running.forEach(Held::close);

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
            await().until(() -> capacity.waitingRequests() == 1);
            caller.getOutputStream().write("GET /puzzles?seed=second&limit=0 HTTP/1.0\r\n\r\n".getBytes(UTF_8));
            await().during(Duration.ofMillis(500)).until(() -> capacity.waitingRequests() == 1);
            running.forEach(Held::close);

            assertThat(new String(caller.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("\"first\"", "\"second\"");
        }
    }

    @Test
    void idleHttp2ConnectionsGiveWayButNotOneWithARequest() throws IOException {
        takeCores(CORES);
        List<Socket> idle = new ArrayList<>();
        try (Socket busy = Http2.get(service, "/puzzles?seed=kept&length=5&limit=200")) {
            await().until(() -> capacity.waitingRequests() == 1);
            for (int i = 0; i < 60; i++) {
                idle.add(Http2.get(service, "/actuator/health/liveness"));
                assertThat(Http2.nextFrame(idle.get(i), Http2.DATA)).contains("UP");
            }
            running.forEach(Held::close);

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
    void aStalledHttp2StreamIsResetAtTheConnectionTimeoutButItsConnectionIsNot() throws IOException {
        try (RunningService quick =
                        new RunningService("server.http2.enabled=true", "server.tomcat.connection-timeout=1s");
                Socket sender = Http2.stalledPost(quick);
                // This reply is larger than the window of flow control, which is never opened further.
                Socket reader = Http2.get(quick, "/puzzles?seed=unread&limit=1000")) {
            for (Socket stalled : List.of(sender, reader)) {
                // Left alone, Tomcat would wait for 20 s.
                stalled.setSoTimeout(10_000);
                assertThat(Http2.nextFrame(stalled, Http2.RST_STREAM)).isNotEmpty();
            }
            Counter cutOff = quick.context().getBean(MeterRegistry.class).counter("ladder.replies.cut.off");
            await().until(() -> cutOff.count() > 0);
            reader.shutdownOutput();

            assertThatNoException().isThrownBy(reader.getInputStream()::readAllBytes);
        }
    }

    /** The short reply fits Tomcat's buffer, so only writing the long one fails. */
    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    @ExtendWith(OutputCaptureExtension.class)
    void aCancelledHttp2StreamIsNoFailureOfTheService(int limit, CapturedOutput log) throws IOException {
        MeterRegistry metrics = service.context().getBean(MeterRegistry.class);
        double before = metrics.counter("ladder.replies.cut.off").count();
        takeCores(CORES);
        try (Socket caller = Http2.post(service, "{\"seed\": \"cancelled\", \"limit\": " + limit + "}")) {
            await().until(() -> capacity.waitingRequests() == 1);
            Http2.cancel(caller);
            running.forEach(Held::close);

            await().until(() -> metrics.counter("ladder.replies.cut.off").count() > before);
        }
        assertThat(metrics.counter("ladder.refusals", "code", "INTERNAL_ERROR").count())
                .isZero();
        assertThat(log).doesNotContain("Failed to answer");
    }

    @Test
    void stalledUploadsHoldOnlyWhatTheyHaveSent() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 30; i++) {
                stalled.add(service.sendRaw(head("/ladder", 15_000_000) + "{" + " ".repeat(SENT)));
            }
            // Each upload is given a buffer as large as what it has sent, so all have stalled once twice that is held.
            await().until(() -> heldByUploads() >= 30 * (2L * SENT - 16 * 1024));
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
    void aBodyThatAsksToUpgradeToHttp2IsAnswered() throws Exception {
        HttpClient upgrading =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_2).build();
        HttpRequest post = HttpRequest.newBuilder(service.uri("/ladder"))
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(" ".repeat(6_000) + "{\"begin\": \"cold\", \"target\": \"warm\"}"))
                .build();

        assertThat(new Reply(upgrading.send(post, BodyHandlers.ofString())).text())
                .contains("\"steps\":4");
        assertThat(upgrading
                        .send(
                                HttpRequest.newBuilder(service.uri("/dictionaries"))
                                        .build(),
                                BodyHandlers.ofString())
                        .version())
                .isEqualTo(HttpClient.Version.HTTP_2);
    }

    @Test
    void openUploadsDoNotHoldUpTheOtherStreamsOfTheirConnection() throws IOException {
        try (RunningService own =
                        new RunningService("server.http2.enabled=true", "server.tomcat.connection-timeout=60s");
                Socket connection = Http2.getBehindUploads(own, 30, "/actuator/health/liveness")) {
            assertThat(Http2.nextFrame(connection, Http2.DATA)).contains("UP");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"HTTP/1.1", "HTTP/1.0"})
    void aReplyThatIsReadTooSlowlyIsAbortedAndCounted(String protocol) throws IOException {
        Counter cutOff = service.context().getBean(MeterRegistry.class).counter("ladder.replies.cut.off");
        double before = cutOff.count();
        long answered = answered();
        String body = largeQuestion();

        try (Socket reader = service.sendRaw(
                head("/ladder/all", body.getBytes(UTF_8).length).replace("HTTP/1.1", protocol) + body)) {
            assertThat(new String(reader.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 200");
            // The whole reply is 50 MB. Reading a little at a time keeps the connection busy until it is cut off.
            assertThatExceptionOfType(SocketException.class)
                    .isThrownBy(() -> await().pollInSameThread()
                            .atMost(Duration.ofSeconds(30))
                            .until(() -> reader.getInputStream().readNBytes(200_000).length == 0))
                    .withMessageContaining("reset");
        }
        assertThat(cutOff.count()).isEqualTo(before + 1);
        assertThat(answered()).isEqualTo(answered);
        assertThat(service.get("/actuator/prometheus").text()).containsPattern("status=\"499\",uri=\"/ladder/all\"");
    }

    private static long answered() {
        return service
                .context()
                .getBean(MeterRegistry.class)
                .find("http.server.requests")
                .tags("uri", "/ladder/all", "status", "200")
                .timers()
                .stream()
                .mapToLong(Timer::count)
                .sum();
    }

    /** Its reply is 50 MB. */
    private static String largeQuestion() {
        List<String> words =
                Shapes.diamonds(300).stream().map(word -> word + "-".repeat(40)).toList();
        return "{\"begin\": \"%s\", \"target\": \"%s\", \"limit\": 1000, \"words\": [\"%s\"]}"
                .formatted(words.get(0), words.get(1200), String.join("\",\"", words));
    }

    private void takeCores(int count) {
        Stream.generate(() -> Held.core(capacity)).limit(count).forEach(running::add);
    }

    private static CompletableFuture<Reply> later(Supplier<Reply> request) {
        return CompletableFuture.supplyAsync(request, work -> new Thread(work).start());
    }

    private static double heldByUploads() {
        return capacity.memory.parkedShare() * capacity.memory.mostToPark() * 8 / 7 + 1;
    }

    private static String head(String path, int length) {
        return "POST " + path + " HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Type: application/json\r\n"
                + "Content-Length: " + length + "\r\n\r\n";
    }
}
