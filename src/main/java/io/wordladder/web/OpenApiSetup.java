package io.wordladder.web;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.tags.Tag;
import io.wordladder.http.input.Query;
import io.wordladder.http.input.QueryReader;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;

/** The parts of the OpenAPI document that the controllers' annotations do not give: its title, and the queries. */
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
                // The URL is relative, so that it holds behind any proxy.
                .addServersItem(new Server().url("/").description("This service"));
    }

    @Bean
    OpenApiCustomizer orderTags() {
        return api ->
                api.getTags().sort(Comparator.comparing(Tag::getName, Comparator.comparingInt(TAG_ORDER::indexOf)));
    }

    /** Lists the fields of a {@link Query} as parameters. */
    @Bean
    OperationCustomizer describeQueries() {
        SpringDocUtils.getConfig().addAnnotationsToIgnore(Query.class);
        return (operation, method) -> {
            for (MethodParameter argument : method.getMethodParameters()) {
                if (argument.hasParameterAnnotation(Query.class)) {
                    Class<?> type = argument.getParameterType();
                    Schema<?> query = ModelConverters.getInstance().readAllAsResolvedSchema(type).schema;
                    QueryReader.parameters(type)
                            .keySet()
                            .forEach(name -> operation.addParametersItem(parameter(query, name)));
                }
            }
            return operation;
        };
    }

    private static QueryParameter parameter(Schema<?> query, String name) {
        Schema<?> field = Objects.requireNonNull(query.getProperties().get(name));
        QueryParameter parameter = new QueryParameter();
        parameter
                .name(name)
                .description(field.getDescription())
                .required(query.getRequired() != null && query.getRequired().contains(name))
                .example(field.getExample())
                .schema(field.description(null));
        return parameter;
    }
}
