package io.wordladder.http.tomcat;

import jakarta.servlet.Filter;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Adjusts how Tomcat keeps connections, and which URLs it takes. */
@Component
public class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** The attribute that holds Tomcat's own request, which a servlet sees only through a facade. */
    private static final String OWN_REQUEST = TomcatSetup.class.getName();

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.setProtocol(Connections.class.getName());
        factory.addConnectorCustomizers(connector -> {
            // A value in a URL's path may hold a slash or a backslash.
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        });
        factory.addEngineValves(new OwnRequestValve());
    }

    /** Resets a request's connection, and records the status in place of the one that was sent. */
    public static void abort(HttpServletRequest request, int status) throws IOException {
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

    private static final class OwnRequestValve extends ValveBase {
        OwnRequestValve() {
            super(/* asyncSupported= */ true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            request.setAttribute(OWN_REQUEST, request);
            getNext().invoke(request, response);
        }
    }
}
