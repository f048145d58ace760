package io.wordladder.web.tomcat;

import org.apache.catalina.connector.Request;
import org.apache.coyote.UpgradeProtocol;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http2.Http2Protocol;

/**
 * Tomcat's usual protocol, in which idle and stalled connections give way to new ones, and HTTP/2 streams are limited.
 */
public final class EvictingProtocol extends Http11NioProtocol {

    /** Tomcat finds this constructor by the class's name. */
    public EvictingProtocol() {
        super(new EvictingEndpoint());
    }

    @Override
    public void addUpgradeProtocol(UpgradeProtocol upgrade) {
        super.addUpgradeProtocol(upgrade instanceof Http2Protocol ? new StreamLimit() : upgrade);
    }

    /** Counts an HTTP/2 request as it starts or ends. */
    static void countStreams(Request request, int change) {
        if (request.getProtocol().equals("HTTP/2.0")) {
            EvictingProtocol protocol =
                    (EvictingProtocol) request.getConnector().getProtocolHandler();
            String id = request.getServletConnection().getConnectionId();
            ((EvictingEndpoint) protocol.getEndpoint()).streams.merge(id, change, (a, b) -> a + b == 0 ? null : a + b);
        }
    }
}
