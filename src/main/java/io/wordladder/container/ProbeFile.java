package io.wordladder.container;

import jakarta.servlet.ServletContext;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.AbstractProtocol;
import org.apache.tomcat.util.net.SSLHostConfig;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.actuate.autoconfigure.web.server.ManagementPortType;
import org.springframework.boot.actuate.endpoint.EndpointId;
import org.springframework.boot.actuate.endpoint.web.PathMappedEndpoints;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.health.actuate.endpoint.HealthEndpointGroups;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletPath;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.context.WebApplicationContext;

/**
 * Writes where the readiness probe can be reached, for the container's health check. Ports, paths and TLS can be set in
 * many ways, so only the running service knows. The file has one line:
 * {@code http 127.0.0.1 8080 /actuator/health/readiness}. Its first word is {@code tcp} if the check cannot ask,
 * because the probe is turned off or needs a client certificate.
 */
@Component
class ProbeFile {
    private final Environment environment;
    private final ObjectProvider<PathMappedEndpoints> endpoints;
    private final ObjectProvider<HealthEndpointGroups> healthGroups;

    /** The management server if there is one, and else the only server. */
    private @Nullable WebServerApplicationContext server;

    ProbeFile(
            Environment environment,
            ObjectProvider<PathMappedEndpoints> endpoints,
            ObjectProvider<HealthEndpointGroups> healthGroups) {
        this.environment = environment;
        this.endpoints = endpoints;
        this.healthGroups = healthGroups;
    }

    @EventListener
    void noteServer(WebServerInitializedEvent event) {
        if (server == null || "management".equals(event.getApplicationContext().getServerNamespace())) {
            server = event.getApplicationContext();
        }
    }

    @EventListener(ApplicationReadyEvent.class)
    void write() throws IOException {
        String file = environment.getProperty("probe.file");
        if (file == null || server == null || !(server.getWebServer() instanceof TomcatWebServer tomcat)) {
            return;
        }
        Connector connector = tomcat.getTomcat().getConnector();
        InetAddress address = ((AbstractProtocol<?>) connector.getProtocolHandler()).getAddress();
        String host = address == null || address.isAnyLocalAddress() ? "127.0.0.1" : address.getHostAddress();
        String path = readinessPath(server);
        boolean needsCertificate = Stream.of(connector.findSslHostConfigs())
                .anyMatch(tls -> tls.getCertificateVerification() == SSLHostConfig.CertificateVerification.REQUIRED);
        String way = path == null || needsCertificate ? "tcp" : connector.getScheme();
        Files.writeString(
                Path.of(file),
                way + " " + host + " " + connector.getLocalPort() + " " + Objects.toString(path, "/") + "\n");
    }

    private @Nullable String readinessPath(WebServerApplicationContext context) {
        PathMappedEndpoints exposed = endpoints.getIfAvailable();
        HealthEndpointGroups groups = healthGroups.getIfAvailable();
        String health = exposed == null ? null : exposed.getPath(EndpointId.of("health"));
        if (health == null
                || groups == null
                || groups.get("readiness") == null
                || ManagementPortType.get(environment) == ManagementPortType.DISABLED) {
            return null;
        }
        ServletContext servlets = Objects.requireNonNull(((WebApplicationContext) context).getServletContext());
        return servlets.getContextPath()
                + context.getBean(DispatcherServletPath.class).getRelativePath(health) + "/readiness";
    }
}
