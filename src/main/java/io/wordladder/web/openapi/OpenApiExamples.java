package io.wordladder.web.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.MediaType;
import java.util.List;
import java.util.Map;

/**
 * Adds examples to the OpenAPI document. The replies in openapi-replies.yaml are real, and OpenApiExamplesTest records
 * them. Errors that a test cannot easily cause are in openapi-errors.yaml.
 */
final class OpenApiExamples {

    private final JsonNode recorded = OpenApiSetup.read("openapi-replies.yaml", JsonNode.class);
    private final JsonNode written = OpenApiSetup.read("openapi-errors.yaml", JsonNode.class);
    private final Map<String, Example> requests;

    OpenApiExamples(Map<String, Example> requests) {
        this.requests = requests;
    }

    void addTo(OpenAPI api) {
        api.getPaths().forEach((path, item) -> item.readOperations().forEach(operation -> addTo(operation, path)));
    }

    private void addTo(Operation operation, String path) {
        String id = operation.getOperationId();
        operation.getResponses().forEach((status, response) -> {
            JsonNode real = recorded.path(id).path(status);
            if (status.equals("200") && operation.getRequestBody() != null) {
                addExchanges(id, first(operation.getRequestBody().getContent()), real, first(response.getContent()));
            } else if (real.isMissingNode() && written.has(status)) {
                ObjectNode error = written.get(written.has(status + " " + id) ? status + " " + id : status)
                        .deepCopy();
                error.put("instance", path.replace("{name}", "en").replace("{word}", "cold"));
                first(response.getContent()).setExample(error);
            } else if (response.getContent() != null) {
                first(response.getContent()).setExample(valueOf(real));
            }
        });
    }

    /** A request and its reply have the same name, by which the page shows the two together. */
    private void addExchanges(String id, MediaType request, JsonNode replies, MediaType reply) {
        requests.forEach((name, example) -> {
            if (example.getExtensions().get("x-operations") instanceof List<?> ids && ids.contains(id)) {
                request.addExamples(
                        name, new Example().summary(example.getSummary()).value(example.getValue()));
                reply.addExamples(
                        name, new Example().summary(example.getSummary()).value(valueOf(replies.path(name))));
            }
        });
    }

    /** Only an error can have a second media type, which is its page. */
    private static MediaType first(Map<String, MediaType> content) {
        return content.values().iterator().next();
    }

    private static Object valueOf(JsonNode reply) {
        return reply.isContainerNode() ? reply : reply.asText();
    }
}
