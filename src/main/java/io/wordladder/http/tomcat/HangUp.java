package io.wordladder.http.tomcat;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.DirectFieldAccessor;

/** Tells whether a request's caller has stopped sending for good. The servlet API has no way to ask. */
public final class HangUp {
    private final HttpServletRequest request;
    private @Nullable SocketWrapperBase<NioChannel> connection;

    public HangUp(HttpServletRequest request) {
        this.request = request;
    }

    /** Only the request's own thread may ask, and only after the body has been read. */
    public boolean hasHappened() {
        Request own = Connections.ownRequest(request);
        if (own == null) {
            return false;
        }
        connection = connection == null ? Connections.of(own) : connection;
        if (connection == null || connection.isClosed()) {
            return true;
        }
        return Connections.isHttp2(own) ? isStreamReset(own) : isAtEnd(connection);
    }

    /** This asks for no bytes, so those of a next request stay in Tomcat's buffer. */
    private static boolean isAtEnd(SocketWrapperBase<NioChannel> connection) {
        try {
            return connection.read(/* block= */ false, new byte[0], 0, 0) < 0;
        } catch (IOException closed) {
            return true;
        }
    }

    /** Tomcat shows a stream's state to nobody, so this reads its private fields. AdmissionHttpTest fails if they change. */
    private static boolean isStreamReset(Request request) {
        return "CLOSED_RST_RX"
                .equals(String.valueOf(new DirectFieldAccessor(request.getCoyoteRequest())
                        .getPropertyValue("hook.stream.state.state")));
    }
}
