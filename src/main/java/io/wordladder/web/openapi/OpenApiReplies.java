package io.wordladder.web.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.MediaType;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/**
 * Adds examples of replies to the OpenAPI document. Those in openapi-replies.yaml are real, and OpenApiExamplesTest records
 * them. Errors that a test cannot easily cause are in openapi-errors.yaml.
 */
@Component
class OpenApiReplies implements OpenApiCustomizer {
    @Override
    public void customise(OpenAPI api) {
        JsonNode recorded = OpenApiSetup.read("openapi-replies.yaml", JsonNode.class);
        JsonNode written = OpenApiSetup.read("openapi-errors.yaml", JsonNode.class);
        api.getPaths()
                .forEach((path, item) -> item.readOperations()
                        .forEach(operation -> operation.getResponses().forEach((status, response) -> {
                            if (response.getContent() == null) {
                                return;
                            }
                            JsonNode real =
                                    recorded.path(operation.getOperationId()).path(status);
                            for (MediaType body : response.getContent().values()) {
                                if (!status.equals("200")) {
                                    body.setExample(
                                            real.isMissingNode() && written.has(status)
                                                    ? writtenError(written, status, operation, path)
                                                    : real);
                                } else if (operation.getRequestBody() == null) {
                                    body.setExample(valueOf(real));
                                } else {
                                    addReplyToEachRequest(operation, real, body);
                                }
                            }
                        })));
    }

    /** Each has the name of its request's example, by which the page shows the two together. */
    private static void addReplyToEachRequest(Operation operation, JsonNode replies, MediaType body) {
        operation
                .getRequestBody()
                .getContent()
                .values()
                .forEach(request -> request.getExamples()
                        .forEach((name, example) -> body.addExamples(
                                name,
                                new Example().summary(example.getSummary()).value(valueOf(replies.path(name))))));
    }

    private static JsonNode writtenError(JsonNode written, String status, Operation operation, String path) {
        ObjectNode error = (written.has(status + " " + operation.getOperationId())
                        ? written.get(status + " " + operation.getOperationId())
                        : written.required(status))
                .deepCopy();
        return error.put("instance", path.replace("{name}", "en").replace("{word}", "cold"));
    }

    private static Object valueOf(JsonNode reply) {
        return reply.isContainerNode() ? reply : reply.asText();
    }
}
