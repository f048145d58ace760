package io.wordladder.web.tomcat;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.coyote.Processor;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketProcessorBase;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/**
 * When all connections are open, this makes room for a new one. It closes the one that has been idle longest. If none
 * is idle, it ends the oldest request that is waiting for its client to send or to read.
 */
final class EvictingEndpoint extends NioEndpoint {
    /** The connection that this thread works on. An HTTP/2 stream runs on a thread of its own, which has none. */
    static final ThreadLocal<SocketWrapperBase<NioChannel>> CURRENT = new ThreadLocal<>();

    /** A client that has been silent for less than this may be about to send. */
    private static final long IDLE_MILLIS = 1_000;

    private static final long RETRY_MILLIS = 2;

    /** How often to look whether an ended request has closed its connection, before another is chosen. */
    private static final int LOOKS_AT_AN_ENDED_REQUEST = 50;

    /** The number of requests under way on each HTTP/2 connection that has any, by the connection's id. */
    final Map<String, Integer> streams = new ConcurrentHashMap<>();

    /** When each connection that a thread is working on was handed to that thread, in nanoseconds. */
    private final Map<SocketWrapperBase<NioChannel>, Long> servedSince = new ConcurrentHashMap<>();

    /**
     * While a thread works on a connection, Tomcat does not show the connection's request, and so not its age either.
     */
    @Override
    protected SocketProcessorBase<NioChannel> createSocketProcessor(
            SocketWrapperBase<NioChannel> first, SocketEvent firstEvent) {
        return new SocketProcessor(first, firstEvent) {
            @Override
            protected void doRun() {
                // Tomcat reuses this object for other connections.
                SocketWrapperBase<NioChannel> connection = socketWrapper;
                servedSince.put(connection, System.nanoTime());
                CURRENT.set(connection);
                try {
                    super.doRun();
                } finally {
                    servedSince.remove(connection);
                    CURRENT.remove();
                }
            }
        };
    }

    /** Tomcat calls this before it accepts a connection, and would wait here for as long as all are in use. */
    @Override
    protected void countUpOrAwaitConnection() throws InterruptedException {
        while (getMaxConnections() > 0 && getConnectionCount() >= getMaxConnections() && isRunning() && !isPaused()) {
            if (!closeLongestIdle()) {
                NioSocketWrapper ended = endOldestStalled();
                int looks = ended == null ? 1 : LOOKS_AT_AN_ENDED_REQUEST;
                do {
                    Thread.sleep(RETRY_MILLIS);
                } while (--looks > 0 && ended != null && !ended.isClosed());
            }
        }
        super.countUpOrAwaitConnection();
    }

    private boolean closeLongestIdle() {
        SocketWrapperBase<NioChannel> oldest = connections.values().stream()
                // A connection's lock is held while a request is read or answered.
                .filter(connection ->
                        isIdle(connection) && !connection.getLock().isLocked())
                .min(Comparator.comparingLong(EvictingEndpoint::lastUsed))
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

    /**
     * The request's own thread is blocked on the socket. Shutting that down wakes it, and it then closes the connection
     * itself.
     */
    private @Nullable NioSocketWrapper endOldestStalled() {
        long now = System.nanoTime();
        NioSocketWrapper oldest = connections.values().stream()
                .map(NioSocketWrapper.class::cast)
                // Tomcat asks the selector about a connection only while it waits for the client.
                .filter(connection -> connection.interestOps() != 0)
                .map(connection -> Map.entry(connection, ageOfRequest(connection, now)))
                .filter(stalled -> stalled.getValue() > TimeUnit.MILLISECONDS.toNanos(IDLE_MILLIS))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
        if (oldest != null) {
            shutDown(oldest);
        }
        return oldest;
    }

    /** A request whose headers have not all come has no thread, but Tomcat shows it. */
    private long ageOfRequest(NioSocketWrapper connection, long now) {
        Long since = servedSince.get(connection);
        if (since != null) {
            return now - since;
        }
        return connection.getCurrentProcessor() instanceof Processor processor
                        && !processor.isUpgrade()
                        && processor.getRequest().getStartTimeNanos() != -1
                ? now - processor.getRequest().getStartTimeNanos()
                : 0;
    }

    private void shutDown(NioSocketWrapper connection) {
        try {
            SocketChannel socket = connection.getSocket().getIOChannel();
            if (socket != null && connection.interestOpsHas(SelectionKey.OP_WRITE)) {
                socket.shutdownOutput();
            } else if (socket != null) {
                socket.shutdownInput();
            }
        } catch (IOException closedAlready) {
            getLog().debug("A stalled connection had closed by itself");
        }
    }

    /** Between requests, an HTTP/1.1 connection has no processor. An HTTP/2 connection always has one. */
    private boolean isIdle(SocketWrapperBase<NioChannel> connection) {
        boolean inUse = connection.getCurrentProcessor() instanceof Processor processor
                && (!processor.isUpgrade()
                        || streams.containsKey(
                                connection.getServletConnection("h2", "").getConnectionId()));
        return !inUse && !connection.isClosed() && System.currentTimeMillis() - lastUsed(connection) > IDLE_MILLIS;
    }

    private static long lastUsed(SocketWrapperBase<NioChannel> connection) {
        NioSocketWrapper socket = (NioSocketWrapper) connection;
        return Math.max(socket.getLastRead(), socket.getLastWrite());
    }
}
