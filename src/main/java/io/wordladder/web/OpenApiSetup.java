package io.wordladder.web;

import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.tags.Tag;
import io.wordladder.web.problem.Code;
import io.wordladder.web.problem.Problem;
import java.util.Comparator;
import java.util.List;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** The parts of the OpenAPI document that no one operation owns: its title, and the errors. */
@Configuration(proxyBeanMethods = false)
class OpenApiSetup {

    private static final List<String> TAG_ORDER = List.of("Ladders", "Pictures", "Dictionaries");

    @Bean
    OpenAPI openApi() {
        return new OpenAPI()
                .info(new Info()
                        .title("Word Ladder")
                        .version("1")
                        .description("Changes one word into another, a letter at a time, through listed words only:"
                                + " hit, hot, dot, dog, cog. Open an operation, then press **Try it out** and"
                                + " **Execute**. Words are trimmed and lower-cased, and may be in any script."))
                // Relative, so that it holds behind any proxy.
                .addServersItem(new Server().url("/").description("This service"));
    }

    @Bean
    OpenApiCustomizer describeErrors() {
        return api -> {
            ModelConverters.getInstance().readAll(Problem.class).forEach(api.getComponents()::addSchemas);
            api.getTags().sort(Comparator.comparing(Tag::getName, Comparator.comparingInt(TAG_ORDER::indexOf)));
            api.getPaths()
                    .forEach((path, item) -> item.readOperationsMap()
                            .forEach((method, operation) ->
                                    addErrors(path, method == PathItem.HttpMethod.POST, operation)));
        };
    }

    private static void addErrors(String path, boolean hasBody, Operation operation) {

        add(operation, Code.INVALID_REQUEST, "a field is missing, unknown, of the wrong type or past its limit.");
        if (path.contains("{name}")) {
            add(operation, Code.NOT_FOUND, "there is no such dictionary, or it has no such word or length.");
        }
        add(operation, Code.NOT_ACCEPTABLE, "the Accept header does not allow the reply's media type.");
        if (hasBody) {
            add(operation, Code.REQUEST_TIMEOUT, "the body arrived too slowly.");
            add(operation, Code.BODY_TOO_LARGE, "the body is past its limit, or could never fit the heap.");
            add(operation, Code.UNSUPPORTED_MEDIA_TYPE, "the body is not plain `application/json`.");
        }
        if (!path.equals("/dictionaries")) {
            add(operation, Code.REPLY_TOO_LARGE, "the answer is past a limit on its size.");
            add(operation, Code.TIME_LIMIT, "the search took too long.");
            add(operation, Code.BUSY, "large requests fill the service; try again.")
                    .addHeaderObject(
                            HttpHeaders.RETRY_AFTER,
                            new Header().description("The seconds to wait.").schema(new IntegerSchema()));
        }
        if (path.endsWith("/puzzle")) {
            add(operation, Code.NO_SUCH_PUZZLE, "the dictionary has no such puzzle.");
        }
        add(operation, Code.INTERNAL_ERROR, "a bug in the service, which it has logged.");
    }

    /** Codes that share a status share its description. */
    private static ApiResponse add(Operation operation, Code code, String when) {
        ApiResponse response = operation.getResponses().computeIfAbsent(Integer.toString(code.status()), status -> {
            String title = HttpStatus.valueOf(code.status()).getReasonPhrase();
            MediaType problem = new MediaType()
                    .schema(new Schema<>().$ref("Problem"))
                    .example(new Problem(title, code.status(), code.name(), "/ladder", when, List.of()));
            return new ApiResponse()
                    .description("")
                    .content(new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, problem));
        });
        return response.description((response.getDescription() + " `" + code + "`: " + when).strip());
    }
}
