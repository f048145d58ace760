package io.wordladder.http.input;

import io.wordladder.http.HttpSettings;
import java.math.BigInteger;
import java.util.List;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.module.SimpleModule;

/** Makes Jackson report what it would otherwise guess at, and stop early on what no sound request holds. */
@Configuration(proxyBeanMethods = false)
class StrictJson {
    @Bean
    JsonFactoryBuilderCustomizer readLimits(HttpSettings settings) {
        return factory -> factory.streamReadConstraints(StreamReadConstraints.builder()
                .maxNestingDepth(8)
                .maxNameLength(1_000)
                .maxStringLength(settings.longestText())
                .build());
    }

    @Bean
    JsonMapperBuilderCustomizer noGuessing(HttpSettings settings) {
        // Unless this feature is on, Jackson may skip an unknown field without telling the handler.
        return mapper -> mapper.enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .addHandler(new FaultyValues())
                .addModule(new SimpleModule()
                        .addDeserializer(
                                String.class, new TextReader(settings.wording().textTooLong()))
                        .addDeserializer(Integer.class, new WholeNumberReader<>(Integer.SIZE, BigInteger::intValue))
                        .addDeserializer(Long.class, new WholeNumberReader<>(Long.SIZE, BigInteger::longValue))
                        .addDeserializer(List.class, new ListReader(settings, null, Object.class)));
    }
}
