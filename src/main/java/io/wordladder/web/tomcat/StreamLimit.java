package io.wordladder.web.tomcat;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.coyote.Adapter;
import org.apache.coyote.Request;
import org.apache.coyote.http11.upgrade.InternalHttpUpgradeHandler;
import org.apache.coyote.http2.Http2Protocol;
import org.apache.tomcat.util.net.SocketWrapperBase;

/**
 * HTTP/2 with a limit on the streams of all connections together. Tomcat limits only those of each connection.
 *
 * <p>The first few connections get the usual 100 streams, which many clients open without waiting to be told. Together
 * those are half of {@code max-connections}. A later connection, which opens as the k-th, gets {@code max-connections}
 * / 16k streams, and at least one. The k-th oldest connection that is still open was at least the k-th when it opened,
 * so all the later ones together have little more than {@code max-connections}.
 */
final class StreamLimit extends Http2Protocol {
    private final Set<SocketWrapperBase<?>> open = ConcurrentHashMap.newKeySet();

    /** Tomcat makes one handler for each HTTP/2 connection, and the handler asks for its limit as it is made. */
    @Override
    public synchronized InternalHttpUpgradeHandler getInternalUpgradeHandler(
            SocketWrapperBase<?> connection, Adapter adapter, Request request) {
        open.removeIf(SocketWrapperBase::isClosed);
        open.add(connection);
        return super.getInternalUpgradeHandler(connection, adapter, request);
    }

    @Override
    public long getMaxConcurrentStreams() {
        long usual = super.getMaxConcurrentStreams();
        long most = getHttp11Protocol().getMaxConnections();
        long place = Math.max(1, open.size());
        return most <= 0 || place <= Math.max(1, most / (2 * usual))
                ? usual
                : Math.max(1, Math.min(usual, most / (16 * place)));
    }

    /** Tomcat would run 20 streams of a connection at a time, so 20 slow uploads would hold up all the others. */
    @Override
    public int getMaxConcurrentStreamExecution() {
        return (int) super.getMaxConcurrentStreams();
    }

    /**
     * A request that asks to upgrade to HTTP/2 is answered in HTTP/1.1 if it has a body. Tomcat would buffer only
     * 4 KiB of that body, and refuse a longer one.
     */
    @Override
    public boolean accept(Request request) {
        boolean hasBody = request.getContentLengthLong() > 0 || request.getHeader("Transfer-Encoding") != null;
        return !hasBody && super.accept(request);
    }

    /** Tomcat would otherwise allow 5 s for reading or writing one frame. */
    @Override
    public long getReadTimeout() {
        return getStreamReadTimeout();
    }

    @Override
    public long getWriteTimeout() {
        return getStreamReadTimeout();
    }

    /** Tomcat would otherwise allow a stream 20 s of silence, whatever the connection's timeout is. */
    @Override
    public long getStreamReadTimeout() {
        return getHttp11Protocol().getConnectionTimeout();
    }

    @Override
    public long getStreamWriteTimeout() {
        return getStreamReadTimeout();
    }
}
