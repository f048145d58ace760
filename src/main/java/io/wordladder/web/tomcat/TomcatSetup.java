package io.wordladder.web.tomcat;

import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Adjusts how Tomcat keeps connections, and which URLs it takes. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.setProtocol(EvictingProtocol.class.getName());
        factory.addConnectorCustomizers(connector -> {
            // A value in a URL's path may hold a slash or a backslash.
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        });
        factory.addEngineValves(new EvictingProtocol.Valve());
    }
}
