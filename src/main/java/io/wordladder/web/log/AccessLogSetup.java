package io.wordladder.web.log;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.AccessLog;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Turns on the access log. It is a part of Tomcat, so it also has the requests that never reach Spring. */
@Component
class AccessLogSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final boolean enabled;

    AccessLogSetup(@Value("${ladder.access-log:false}") boolean enabled) {
        this.enabled = enabled;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        if (enabled) {
            factory.addEngineValves(new Valve());
        }
    }

    private static final class Valve extends ValveBase implements AccessLog {
        Valve() {
            super(/* asyncSupported= */ true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            getNext().invoke(request, response);
        }

        @Override
        public void log(Request request, Response response, long nanos) {
            RequestLog.access(request, response.getStatus(), nanos);
        }

        /** These attributes hold a client's address behind a proxy, which this log does not show. */
        @Override
        public void setRequestAttributesEnabled(boolean unused) {}

        @Override
        public boolean getRequestAttributesEnabled() {
            return false;
        }
    }
}
