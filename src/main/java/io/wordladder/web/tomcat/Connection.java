package io.wordladder.web.tomcat;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** Does two things with a request's connection that the servlet API cannot. */
public final class Connection {

    private static final String ATTRIBUTE = Connection.class.getName();

    private final Request request;
    private @Nullable SocketWrapperBase<NioChannel> socket;

    private Connection(Request request) {
        this.request = request;
    }

    /** Whether an HTTP/1.1 caller has stopped sending for good. Only the request's own thread may ask, once it has read the body. */
    public static boolean hasHungUp(HttpServletRequest request) {
        if (!(request.getAttribute(ATTRIBUTE) instanceof Connection own) || isHttp2(request)) {
            return false;
        }
        SocketWrapperBase<NioChannel> socket = own.socket();
        try {
            byte[] next = new byte[1];
            int count = socket == null || socket.isClosed() ? -1 : socket.read(/* block= */ false, next, 0, 1);
            if (socket != null && count > 0) {
                // This byte belongs to a next request.
                socket.unRead(ByteBuffer.wrap(next));
            }
            return count < 0;
        } catch (IOException closed) {
            return true;
        }
    }

    /**
     * Resets the connection of a request whose reply cannot be finished. Merely closing it would look like the reply's end to a
     * client of HTTP/1.0. The status is what the metrics and the access log record.
     */
    public static void abort(HttpServletRequest request, int status) {
        if (request.getAttribute(ATTRIBUTE) instanceof Connection own) {
            own.request.getCoyoteRequest().getResponse().setStatus(status);
            own.request.getCoyoteRequest().action(ActionCode.CLOSE_NOW, null);
            SocketWrapperBase<NioChannel> socket = own.socket();
            SocketChannel channel = socket == null ? null : socket.getSocket().getIOChannel();
            try {
                if (channel != null) {
                    channel.setOption(StandardSocketOptions.SO_LINGER, 0);
                }
            } catch (IOException closed) {
                own.request.getHost().getLogger().debug("The connection had closed by itself");
            }
        }
    }

    /** Returns null if it has been closed. */
    private @Nullable SocketWrapperBase<NioChannel> socket() {
        if (socket == null) {
            String id = request.getServletConnection().getConnectionId();
            socket = EvictingProtocol.endpointOf(request).getConnections().stream()
                    .filter(open -> EvictingEndpoint.idOf(open).equals(id))
                    .findAny()
                    .orElse(null);
        }
        return socket;
    }

    private static boolean isHttp2(HttpServletRequest request) {
        return request.getProtocol().equals("HTTP/2.0");
    }

    /** Gives each request its {@link Connection}, and tells the endpoint which HTTP/2 connections are in use. */
    public static final class Valve extends ValveBase {

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            request.setAttribute(ATTRIBUTE, new Connection(request));
            countStream(request, 1);
            try {
                getNext().invoke(request, response);
            } finally {
                countStream(request, -1);
            }
        }

        private static void countStream(Request request, int change) {
            if (isHttp2(request)) {
                EvictingProtocol.endpointOf(request)
                        .countStreams(request.getServletConnection().getConnectionId(), change);
            }
        }
    }
}
