package io.wordladder.web.errors;

import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Replaces Tomcat's HTML page for errors that never reach Spring, such as a broken URL or a huge header. */
@Component
class TomcatErrors implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** This is looked up late, because the server is set up before the metrics are. */
    private final ObjectProvider<Problems> writer;

    TomcatErrors(ObjectProvider<Problems> writer) {
        this.writer = writer;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addContextCustomizers(context -> {
            StandardHost host = (StandardHost) context.getParent();
            host.setErrorReportValveClass("");
            // The valve that is added last is the first to see an error.
            host.getPipeline().addValve(new Valve());
        });
    }

    private final class Valve extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
                return;
            }
            try {
                writer.getObject().write(Problems.ofStatus(response.getStatus(), request), request, response);
            } catch (IOException gone) {
                container.getLogger().debug("The caller left before its refusal");
            }
        }
    }
}
