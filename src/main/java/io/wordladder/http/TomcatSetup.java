package io.wordladder.http;

import jakarta.servlet.Filter;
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

/** Adjusts which URLs Tomcat takes, and how it answers those that never reach Spring. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** This is looked up late, because the server is set up before the metrics are. */
    private final ObjectProvider<Problems> writer;

    TomcatSetup(ObjectProvider<Problems> writer) {
        this.writer = writer;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        // A value in a URL's path may hold a slash or a backslash.
        factory.addConnectorCustomizers(connector -> {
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

    /** Only the two probes are offered, but Boot cannot serve them without the page above them. This hides that page. */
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
