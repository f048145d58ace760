package io.wordladder.web.tomcat;

import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.apache.coyote.http2.Http2Protocol;

/**
 * HTTP/2 with a limit on the streams of all connections together. Tomcat limits only those of each connection.
 *
 * <p>A connection that opens as the k-th gets {@code max-connections} / 16k streams, and at least one. The k-th oldest connection
 * that is still open was at least the k-th when it opened. So all together have under 1.6 streams for each of
 * {@code max-connections}, since 1 + 1/2 + ... + 1/8192 is under 9.6.
 */
final class StreamLimit extends Http2Protocol {
    @Override
    public long getMaxConcurrentStreams() {
        AbstractHttp11Protocol<?> connections = getHttp11Protocol();
        long share = connections.getMaxConnections() / (16 * Math.max(1, connections.getConnectionCount() - 1));
        return connections.getMaxConnections() > 0
                ? Math.max(1, Math.min(super.getMaxConcurrentStreams(), share))
                : super.getMaxConcurrentStreams();
    }
}
