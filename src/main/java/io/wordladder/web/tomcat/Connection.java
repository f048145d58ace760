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

/**
 * Does two things with a request's connection that the servlet API cannot. Only the request's own thread may call
 * these.
 */
public final class Connection {

    /** The attribute that holds Tomcat's own request, which a servlet sees only through a facade. */
    private static final String OWN_REQUEST = Connection.class.getName();

    private Connection() {}

    /** Whether an HTTP/1.1 caller has stopped sending for good. Ask only once the body has been read. */
    public static boolean hasHungUp() {
        SocketWrapperBase<NioChannel> socket = EvictingEndpoint.CURRENT.get();
        if (socket == null) {
            return false;
        }
        try {
            byte[] next = new byte[1];
            int count = socket.isClosed() ? -1 : socket.read(/* block= */ false, next, 0, 1);
            if (count > 0) {
                // This byte belongs to a next request.
                socket.unRead(ByteBuffer.wrap(next));
            }
            return count < 0;
        } catch (IOException closed) {
            return true;
        }
    }

    /**
     * Resets the connection, or the HTTP/2 stream, of a reply that cannot be finished. Merely closing it would look
     * like the reply's end to a client of HTTP/1.0. The status is what the metrics and the access log record.
     */
    public static void abort(HttpServletRequest request, int status) {
        if (request.getAttribute(OWN_REQUEST) instanceof Request own) {
            own.getCoyoteRequest().getResponse().setStatus(status);
            own.getCoyoteRequest().action(ActionCode.CLOSE_NOW, null);
            SocketWrapperBase<NioChannel> socket = EvictingEndpoint.CURRENT.get();
            SocketChannel channel = socket == null ? null : socket.getSocket().getIOChannel();
            try {
                if (channel != null) {
                    channel.setOption(StandardSocketOptions.SO_LINGER, 0);
                }
            } catch (IOException closed) {
                own.getHost().getLogger().debug("The connection had closed by itself");
            }
        }
    }

    /** Notes Tomcat's own request, and tells the endpoint which HTTP/2 connections are in use. */
    public static final class Valve extends ValveBase {

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            request.setAttribute(OWN_REQUEST, request);
            EvictingProtocol.countStreams(request, 1);
            try {
                getNext().invoke(request, response);
            } finally {
                EvictingProtocol.countStreams(request, -1);
            }
        }
    }
}
