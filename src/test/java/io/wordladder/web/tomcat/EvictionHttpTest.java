package io.wordladder.web.tomcat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.RunningService;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Eviction rests on Tomcat's inner workings, so an upgrade can break it. AdmissionHttpTest has the longer cases. */
class EvictionHttpTest {
    @Test
    void idleConnectionsGiveWay() throws IOException {
        List<Socket> idle = new ArrayList<>();
        try (RunningService service = new RunningService("server.tomcat.max-connections=20")) {
            for (int i = 0; i < 25; i++) {
                idle.add(service.sendRaw("GET /actuator/health/liveness HTTP/1.1\r\nHost: a\r\n\r\n"));
                assertThat(new String(idle.get(i).getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 200");
            }

            // This returns only because the service has closed the connection.
            assertThat(new String(idle.get(0).getInputStream().readAllBytes(), UTF_8))
                    .contains("UP");
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
    }
}
