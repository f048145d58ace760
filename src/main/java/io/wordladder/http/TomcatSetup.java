package io.wordladder.http;

import jakarta.servlet.Filter;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Adjusts how Tomcat keeps connections, which URLs it takes, and how it answers those that never reach Spring. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** The attribute that holds Tomcat's own request, which a servlet sees only through a facade. */
    private static final String OWN_REQUEST = TomcatSetup.class.getName();

    /** This is looked up late, because the server is set up before the metrics are. */
    private final ObjectProvider<Problems> writer;

    TomcatSetup(ObjectProvider<Problems> writer) {
        this.writer = writer;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.setProtocol(Connections.class.getName());
        factory.addConnectorCustomizers(connector -> {
            // A value in a URL's path may hold a slash or a backslash.
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        });
        factory.addContextCustomizers(context -> {
            StandardHost host = (StandardHost) context.getParent();
            host.setErrorReportValveClass("");
            // The valve that is added last is the first to see an error.
            host.getPipeline().addValve(new ProblemValve());
        });
    }

    /** Resets a request's connection, and records the status in place of the one that was sent. */
    void abort(HttpServletRequest request, int status) throws IOException {
        if (request.getAttribute(OWN_REQUEST) instanceof Request own
                && own.getConnector().getProtocolHandler() instanceof Connections connections) {
            connections.abort(own, status);
        }
    }

    /**
     * Only the two probes are offered, but Boot cannot serve them without the page above them. This hides that page.
     */
    @Bean
    static FilterRegistrationBean<Filter> noHealthPage() {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>((request, response, chain) ->
                ((HttpServletResponse) response).sendError(HttpServletResponse.SC_NOT_FOUND));
        registration.addUrlPatterns("/actuator/health", "/actuator/health/");
        return registration;
    }

    /** Replaces Tomcat's HTML page for errors such as a broken URL or a huge header. */
    private final class ProblemValve extends ErrorReportValve {
        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            request.setAttribute(OWN_REQUEST, request);
            super.invoke(request, response);
        }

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
