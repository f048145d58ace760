package io.wordladder.web.openapi;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.OpenAPI;
import io.wordladder.web.errors.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.boot.info.BuildProperties;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** Adds the contents of openapi.yaml to the OpenAPI document. */
@Component
class OpenApiSetup implements OpenApiCustomizer {

    private final BuildProperties build;

    OpenApiSetup(BuildProperties build) {
        this.build = build;
    }

    @Override
    public void customise(OpenAPI api) {
        OpenAPI written = read("openapi.yaml", OpenAPI.class);
        api.info(written.getInfo().version(build.getVersion()))
                .servers(written.getServers())
                .tags(written.getTags());
        // An empty list says that no route needs authentication.
        api.security(List.of());
        ModelConverters.getInstance().readAll(Problem.class).forEach(api.getComponents()::addSchemas);

        new OpenApiExamples(written.getComponents().getExamples()).addTo(api);
    }

    static <T> T read(String file, Class<T> type) {
        try {
            return Yaml.mapper().readValue(new ClassPathResource(file).getContentAsByteArray(), type);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
