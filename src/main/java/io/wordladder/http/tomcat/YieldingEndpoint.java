package io.wordladder.http.tomcat;

import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.coyote.Processor;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** When all connections are open, this closes the one that has been idle longest, to make room for a new one. */
final class YieldingEndpoint extends NioEndpoint {
    /** A client that has been silent for less than this may be about to send. */
    private static final long IDLE_MILLIS = 1_000;

    private static final long RETRY_MILLIS = 20;

    /** The number of requests under way on each HTTP/2 connection that has any, by the connection's id. */
    private final Map<String, Integer> streams = new ConcurrentHashMap<>();

    static String idOf(SocketWrapperBase<NioChannel> connection) {
        // Tomcat keeps the object that it makes here, and the protocol's name plays no part in the id.
        return connection.getServletConnection("http/1.1", "").getConnectionId();
    }

    void countStreams(String connectionId, int change) {
        streams.merge(connectionId, change, (count, more) -> count + more == 0 ? null : count + more);
    }

    /** Tomcat calls this before it accepts a connection, and would wait here for as long as all are in use. */
    @Override
    protected void countUpOrAwaitConnection() throws InterruptedException {
        while (getMaxConnections() > 0 && getConnectionCount() >= getMaxConnections() && isRunning() && !isPaused()) {
            if (!closeLongestIdle()) {
                Thread.sleep(RETRY_MILLIS);
            }
        }
        super.countUpOrAwaitConnection();
    }

    private boolean closeLongestIdle() {
        SocketWrapperBase<NioChannel> oldest = connections.values().stream()
                // A connection's lock is held while a request is read or answered.
                .filter(connection ->
                        isIdle(connection) && !connection.getLock().isLocked())
                .min(Comparator.comparingLong(YieldingEndpoint::lastUsed))
                .orElse(null);
        if (oldest == null || !oldest.getLock().tryLock()) {
            return false;
        }
        try {
            if (isIdle(oldest)) {
                if (oldest.getCurrentProcessor() instanceof Processor http2) {
                    // This sends GOAWAY, by which HTTP/2 says that a connection is about to close.
                    http2.pause();
                }
                oldest.close();
            }
            return oldest.isClosed();
        } finally {
            oldest.getLock().unlock();
        }
    }

    /** An HTTP/1.1 connection has a processor only during a request. An HTTP/2 connection always has one. */
    private boolean isIdle(SocketWrapperBase<NioChannel> connection) {
        boolean inUse = connection.getCurrentProcessor() instanceof Processor processor
                && (!processor.isUpgrade() || streams.containsKey(idOf(connection)));
        return !inUse && !connection.isClosed() && System.currentTimeMillis() - lastUsed(connection) > IDLE_MILLIS;
    }

    private static long lastUsed(SocketWrapperBase<NioChannel> connection) {
        NioSocketWrapper socket = (NioSocketWrapper) connection;
        return Math.max(socket.getLastRead(), socket.getLastWrite());
    }
}
