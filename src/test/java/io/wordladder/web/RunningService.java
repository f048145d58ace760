package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wordladder.WordLadderApplication;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.json.JsonMapper;

/** The whole service on a real port, and a client for it. */
public final class RunningService implements AutoCloseable {

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static RunningService shared;

    private ConfigurableApplicationContext context;
    private final int port;

    public RunningService(String... settings) {
        this(new Class<?>[] {WordLadderApplication.class}, settings);
    }

    /** With further beans, such as a controller. */
    public RunningService(Class<?>[] sources, String... settings) {
        context = SpringApplication.run(
                sources,
                Stream.concat(Stream.of("server.port=0", "server.address=127.0.0.1"), Stream.of(settings))
                        .map(setting -> "--" + setting)
                        .toArray(String[]::new));
        port = context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
    }

    /** With default settings, for the tests that need no others. It stops with the JVM. */
    public static synchronized RunningService shared() {
        if (shared == null) {
            shared = new RunningService();
            // Swagger's converters are static, so a later service replaces them. This has the document cached first.
            shared.get("/v3/api-docs");
        }
        return shared;
    }

    public ConfigurableApplicationContext context() {
        return context;
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, BodyPublishers.noBody(), headers);
    }

    /** Single quotes stand for double ones, which keeps the tests' JSON readable. */
    public Reply post(String path, String json, String... headers) {
        return send("POST", path, BodyPublishers.ofString(json.replace('\'', '"')), headers);
    }

    public Reply post(String path, Map<String, ?> fields, String... headers) {
        return send("POST", path, BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(fields)), headers);
    }

    public URI uri(String path) {
        return URI.create("http://127.0.0.1:" + port + path);
    }

    public Reply send(String method, String path, BodyPublisher body, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(uri(path)).method(method, body).header("Content-Type", "application/json");
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        try {
            return new Reply(CLIENT.send(request.build(), BodyHandlers.ofString()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** For what a well-behaved client would not send. */
    public Socket sendRaw(String text) throws IOException {
        Socket socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
        socket.setSoTimeout(20_000);
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    @Override
    public void close() {
        context.close();
        // Tests keep a service in a static field, and its dictionaries would fill their small heap.
        context = null;
    }
}
