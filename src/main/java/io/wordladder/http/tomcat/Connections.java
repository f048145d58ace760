package io.wordladder.http.tomcat;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.util.Comparator;
import org.apache.catalina.connector.Request;
import org.apache.coyote.ActionCode;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** Tomcat's usual protocol, with two things more: idle connections give way to new ones, and one can be aborted. */
public final class Connections extends Http11NioProtocol {
    /** A client that has been silent for less than this may be about to send. */
    private static final long IDLE_MILLIS = 1_000;

    private static final long RETRY_MILLIS = 20;

    /** Tomcat finds this constructor by the class's name. */
    public Connections() {
        super(new Endpoint());
    }

    /**
     * Resets the connection of a request whose reply cannot be finished. Merely closing it would look like the reply's
     * end to a client of HTTP/1.0.
     *
     * @param status what the metrics and the access log record
     */
    void abort(Request request, int status) throws IOException {
        request.getCoyoteRequest().getResponse().setStatus(status);
        request.getCoyoteRequest().action(ActionCode.CLOSE_NOW, null);
        String id = request.getServletConnection().getConnectionId();
        for (SocketWrapperBase<NioChannel> connection : getEndpoint().getConnections()) {
            SocketChannel socket = connection.getSocket().getIOChannel();
            if (socket != null
                    && connection
                            .getServletConnection("http/1.1", "")
                            .getConnectionId()
                            .equals(id)) {
                socket.setOption(StandardSocketOptions.SO_LINGER, 0);
            }
        }
    }

    private static final class Endpoint extends NioEndpoint {
        /** Tomcat calls this before it accepts a connection, and would wait here for as long as all are in use. */
        @Override
        protected void countUpOrAwaitConnection() throws InterruptedException {
            while (getMaxConnections() > 0
                    && getConnectionCount() >= getMaxConnections()
                    && isRunning()
                    && !isPaused()) {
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
                    .min(Comparator.comparingLong(Endpoint::lastUsed))
                    .orElse(null);
            if (oldest == null || !oldest.getLock().tryLock()) {
                return false;
            }
            try {
                if (isIdle(oldest)) {
                    oldest.close();
                }
                return oldest.isClosed();
            } finally {
                oldest.getLock().unlock();
            }
        }

        private static boolean isIdle(SocketWrapperBase<NioChannel> connection) {
            return connection.getCurrentProcessor() == null
                    && !connection.isClosed()
                    && System.currentTimeMillis() - lastUsed(connection) > IDLE_MILLIS;
        }

        private static long lastUsed(SocketWrapperBase<NioChannel> connection) {
            NioSocketWrapper socket = (NioSocketWrapper) connection;
            return Math.max(socket.getLastRead(), socket.getLastWrite());
        }
    }
}
