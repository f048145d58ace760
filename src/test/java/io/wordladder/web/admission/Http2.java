package io.wordladder.web.admission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.wordladder.web.RunningService;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;

/** Just enough of HTTP/2 to leave a connection idle or stalled, which the JDK's client cannot be made to do. */
final class Http2 {
    static final int DATA = 0;
    static final int RST_STREAM = 3;
    static final int GOAWAY = 7;

    private static final int HEADERS = 1;
    private static final int SETTINGS = 4;
    private static final int PING = 6;
    private static final int END_STREAM = 1;
    private static final int END_HEADERS = 4;

    private static final String POST_OF_A_SERIES = "\203\206\1\1a\4\10/puzzles\17\20\20application/json";

    private Http2() {}

    /** Opens a connection, and sends a GET as stream 1. The path must be shorter than 127 bytes. */
    static Socket get(RunningService service, String path) throws IOException {
        Socket socket = open(service);
        send(socket, HEADERS, END_STREAM | END_HEADERS, 1, getOf(path));
        return socket;
    }

    /** Opens a connection, and sends the headers of a POST /puzzles as stream 1, but no body. */
    static Socket stalledPost(RunningService service) throws IOException {
        Socket socket = open(service);
        send(socket, HEADERS, END_HEADERS, 1, POST_OF_A_SERIES);
        return socket;
    }

    /** Opens a connection with so many POSTs that never send their bodies, and then sends a GET on it. */
    static Socket getBehindUploads(RunningService service, int uploads, String path) throws IOException {
        Socket socket = open(service);
        for (int i = 0; i < uploads; i++) {
            send(socket, HEADERS, END_HEADERS, 2 * i + 1, POST_OF_A_SERIES);
        }
        send(socket, HEADERS, END_STREAM | END_HEADERS, 2 * uploads + 1, getOf(path));
        return socket;
    }

    /** By HPACK's static table: GET, http, the authority "a", and the path. */
    private static String getOf(String path) {
        return "\202\206\1\1a\4" + (char) path.length() + path;
    }

    /** Opens a connection, and sends a POST /puzzles with its whole body as stream 1. */
    static Socket post(RunningService service, String json) throws IOException {
        Socket socket = stalledPost(service);
        send(socket, DATA, END_STREAM, 1, json);
        return socket;
    }

    /** Resets stream 1 with the error code CANCEL. The answer to a ping shows that the server has read that. */
    static void cancel(Socket socket) throws IOException {
        send(socket, RST_STREAM, 0, 1, "\0\0\0\10");
        send(socket, PING, 0, 0, "cancel 1");
        while (!nextFrame(socket, PING).equals("cancel 1")) {
            // Tomcat sends pings of its own too.
        }
    }

    /** Reads on to a frame of this type, and returns its payload. */
    static String nextFrame(Socket socket, int type) throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        while (true) {
            int lengthAndType = in.readInt();
            in.skipNBytes(5);
            byte[] payload = in.readNBytes(lengthAndType >>> 8);
            if ((lengthAndType & 0xFF) == type) {
                return new String(payload, ISO_8859_1);
            }
        }
    }

    private static Socket open(RunningService service) throws IOException {
        Socket socket = service.sendRaw("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
        send(socket, SETTINGS, 0, 0, "");
        return socket;
    }

    private static void send(Socket socket, int type, int flags, int stream, String payload) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(9 + payload.length())
                .putInt(payload.length() << 8 | type)
                .put((byte) flags)
                .putInt(stream)
                .put(payload.getBytes(ISO_8859_1));
        socket.getOutputStream().write(frame.array());
    }
}
