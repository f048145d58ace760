package io.wordladder.web.tomcat;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.ByteBuffer;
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
            // A byte that comes belongs to a next request, and is put back.
            byte[] next = new byte[1];
            int count = connection.read(/* block= */ false, next, 0, 1);
            if (count > 0) {
                connection.unRead(ByteBuffer.wrap(next));
            }
            return count < 0;
        } catch (IOException closed) {
            return true;
        }
    }
}
