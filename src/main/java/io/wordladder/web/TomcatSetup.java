package io.wordladder.web;

import io.wordladder.web.errors.Problems;
import io.wordladder.web.errors.TomcatErrors;
import io.wordladder.web.log.RequestLog;
import io.wordladder.web.tomcat.Connection;
import io.wordladder.web.tomcat.EvictingProtocol;
import io.wordladder.web.tomcat.PlainMediaTypes;
import org.apache.catalina.core.StandardHost;
import org.apache.tomcat.util.descriptor.web.LoginConfig;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Puts the service's own parts into Tomcat. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    /** This is looked up late, because the server is set up before the metrics are. */
    private final ObjectProvider<Problems> problems;

    private final boolean logsAccess;

    TomcatSetup(ObjectProvider<Problems> problems, @Value("${ladder.access-log:false}") boolean logsAccess) {
        this.problems = problems;
        this.logsAccess = logsAccess;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.setProtocol(EvictingProtocol.class.getName());
        factory.addConnectorCustomizers(connector -> {
            // A value in a URL's path may hold a slash or a backslash.
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        });
        factory.addEngineValves(new Connection.Valve(), new PlainMediaTypes());
        if (logsAccess) {
            factory.addEngineValves(new RequestLog.Valve());
        }
        factory.addContextCustomizers(context -> {
            // An empty login configuration keeps Tomcat from adding an authenticator, which would pass every request.
            context.setLoginConfig(new LoginConfig());
            StandardHost host = (StandardHost) context.getParent();
            host.setErrorReportValveClass("");
            // The valve that is added last is the first to see an error.
            host.getPipeline().addValve(new TomcatErrors(problems::getObject));
        });
    }
}
