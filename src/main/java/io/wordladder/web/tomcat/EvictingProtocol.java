package io.wordladder.web.tomcat;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.coyote.UpgradeProtocol;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http2.Http2Protocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** Tomcat's usual protocol, in which idle and stalled connections give way to new ones, and a request can get at its connection. */
public final class EvictingProtocol extends Http11NioProtocol {
    /** The attribute that holds Tomcat's own request, which a servlet sees only through a facade. */
    private static final String OWN_REQUEST = EvictingProtocol.class.getName();

    /** Tomcat finds this constructor by the class's name. */
    public EvictingProtocol() {
        super(new EvictingEndpoint());
    }

    @Override
    public void addUpgradeProtocol(UpgradeProtocol upgrade) {
        super.addUpgradeProtocol(upgrade instanceof Http2Protocol ? new StreamLimit() : upgrade);
    }

    /**
     * Resets the connection of a request whose reply cannot be finished. Merely closing it would look like the reply's
     * end to a client of HTTP/1.0.
     *
     * @param status what the metrics and the access log record
     */
    public static void abort(HttpServletRequest request, int status) throws IOException {
        Request own = ownRequest(request);
        if (own == null) {
            return;
        }
        own.getCoyoteRequest().getResponse().setStatus(status);
        own.getCoyoteRequest().action(ActionCode.CLOSE_NOW, null);
        SocketWrapperBase<NioChannel> connection = of(own);
        SocketChannel socket =
                connection == null ? null : connection.getSocket().getIOChannel();
        if (socket != null) {
            socket.setOption(StandardSocketOptions.SO_LINGER, 0);
        }
    }

    /** Tomcat's own request, or null if the request did not come through Tomcat. */
    static @Nullable Request ownRequest(HttpServletRequest request) {
        return (Request) request.getAttribute(OWN_REQUEST);
    }

    /** Looks through all connections for that of a request. Returns null if it has been closed. */
    static @Nullable SocketWrapperBase<NioChannel> of(Request request) {
        String id = request.getServletConnection().getConnectionId();
        return endpointOf(request).getConnections().stream()
                .filter(connection -> EvictingEndpoint.idOf(connection).equals(id))
                .findAny()
                .orElse(null);
    }

    static boolean isHttp2(Request request) {
        return request.getProtocol().equals("HTTP/2.0");
    }

    private static EvictingEndpoint endpointOf(Request request) {
        return (EvictingEndpoint) ((EvictingProtocol) request.getConnector().getProtocolHandler()).getEndpoint();
    }

    /** Every request passes through this. */
    static final class Valve extends ValveBase {
        Valve() {
            super(/* asyncSupported= */ true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            request.setAttribute(OWN_REQUEST, request);
            if (!isHttp2(request)) {
                getNext().invoke(request, response);
                return;
            }
            String id = request.getServletConnection().getConnectionId();
            endpointOf(request).countStreams(id, 1);
            try {
                getNext().invoke(request, response);
            } finally {
                endpointOf(request).countStreams(id, -1);
            }
        }
    }
}
