package io.wordladder.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springdoc.core.properties.SwaggerUiConfigProperties;
import org.springdoc.core.properties.SwaggerUiOAuthProperties;
import org.springdoc.core.providers.ObjectMapperProvider;
import org.springdoc.webmvc.ui.SwaggerIndexPageTransformer;
import org.springdoc.webmvc.ui.SwaggerWelcomeCommon;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Makes Swagger UI show an SVG reply as a picture. Left alone, it shows the source. */
@Component
@ConditionalOnBooleanProperty(
        name = {"springdoc.api-docs.enabled", "springdoc.swagger-ui.enabled"},
        matchIfMissing = true)
class SwaggerPictures extends SwaggerIndexPageTransformer {

    private static final String PLUGINS = "plugins: [";

    private static final String PLUGIN = """
            () => ({wrapComponents: {responseBody: (Original, {React}) => props =>
              (props.contentType || "").startsWith("image/svg+xml") && typeof props.content === "string"
                ? React.createElement("img", {
                    alt: "The shortest ladders",
                    style: {maxWidth: "100%"},
                    src: "data:image/svg+xml," + encodeURIComponent(props.content)})
                : React.createElement(Original, props)}}),
            """;

    SwaggerPictures(
            SwaggerUiConfigProperties config,
            SwaggerUiOAuthProperties oauth,
            SwaggerWelcomeCommon welcome,
            ObjectMapperProvider mapper) {
        super(config, oauth, welcome, mapper);
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource resource, ResourceTransformerChain chain)
            throws IOException {
        Resource configured = super.transform(request, resource, chain);
        if (!"swagger-initializer.js".equals(resource.getFilename())) {
            return configured;
        }
        String script = configured.getContentAsString(UTF_8).replace(PLUGINS, PLUGINS + PLUGIN);
        return new TransformedResource(resource, script.getBytes(UTF_8));
    }
}
