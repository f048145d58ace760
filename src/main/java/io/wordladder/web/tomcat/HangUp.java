package io.wordladder.web.tomcat;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** Tells whether an HTTP/1.1 request's caller has stopped sending for good. The servlet API has no way to ask. */
public final class HangUp {
    private final HttpServletRequest request;
    private @Nullable SocketWrapperBase<NioChannel> connection;

    public HangUp(HttpServletRequest request) {
        this.request = request;
    }

    /** Only the request's own thread may ask, and only after the body has been read. */
    public boolean hasHappened() {
        Request own = EvictingProtocol.ownRequest(request);
        if (own == null || EvictingProtocol.isHttp2(own)) {
            return false;
        }
        connection = connection == null ? EvictingProtocol.of(own) : connection;
        if (connection == null || connection.isClosed()) {
            return true;
        }
        try {
            // Both calls leave the bytes of a next request in Tomcat's buffer. Under TLS, reading into a buffer that
            // has some can fail.
            return !connection.isReadyForRead() && connection.read(/* block= */ false, new byte[0], 0, 0) < 0;
        } catch (IOException closed) {
            return true;
        }
    }
}
