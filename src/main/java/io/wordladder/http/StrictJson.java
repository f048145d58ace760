package io.wordladder.http;

import jakarta.servlet.http.HttpServletRequest;
import java.math.BigInteger;
import java.util.List;
import org.springframework.boot.http.converter.autoconfigure.ServerHttpMessageConvertersCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Makes Jackson report what it would otherwise guess at. */
@Configuration(proxyBeanMethods = false)
class StrictJson {
    @Bean
    ServerHttpMessageConvertersCustomizer admitBodies(
            JsonMapper json, HttpServletRequest current, HttpSettings settings) {
        return converters -> converters.withJsonConverter(new BodyReader(json, current, settings));
    }

    @Bean
    JsonMapperBuilderCustomizer noGuessing(HttpSettings settings) {
        // Unless this feature is on, Jackson may skip an unknown field without telling the handler.
        return mapper -> mapper.enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .addHandler(new JsonProblems())
                .addModule(new SimpleModule()
                        .addDeserializer(
                                String.class,
                                ScalarReader.text(settings.wording().textTooLong()))
                        .addDeserializer(Integer.class, ScalarReader.wholeNumber(Integer.SIZE, BigInteger::intValue))
                        .addDeserializer(Long.class, ScalarReader.wholeNumber(Long.SIZE, BigInteger::longValue))
                        .addDeserializer(List.class, new ListReader(settings, null)));
    }
}
