package io.wordladder.web.openapi;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.Objects;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Adds conditional requests to the OpenAPI document. Every GET of this service takes them. */
@Component
class OpenApiCaching implements OpenApiCustomizer {
    @Override
    public void customise(OpenAPI api) {
        api.getPaths().values().stream()
                .map(PathItem::getGet)
                .filter(Objects::nonNull)
                .forEach(OpenApiCaching::describe);
    }

    private static void describe(Operation get) {
        Header tag = new Header()
                .description("Names this reply, for If-None-Match. A reply with a drawn seed has none.")
                .schema(new StringSchema());
        get.addParametersItem(new HeaderParameter()
                .name(HttpHeaders.IF_NONE_MATCH)
                .description("The ETag of a reply that you hold already.")
                .schema(new StringSchema()));
        Objects.requireNonNull(get.getResponses().get("200")).addHeaderObject(HttpHeaders.ETAG, tag);
        get.getResponses()
                .addApiResponse(
                        "304",
                        new ApiResponse()
                                .description("The reply that If-None-Match names is still good.")
                                .addHeaderObject(HttpHeaders.ETAG, tag));
    }
}
