package io.wordladder.http.input;

import io.wordladder.http.HttpSettings;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.boot.http.converter.autoconfigure.ServerHttpMessageConvertersCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.json.JsonMapper;

/** Puts this package's readers in the place of Spring's own. */
@Configuration(proxyBeanMethods = false)
class InputSetup {
    @Bean
    ServerHttpMessageConvertersCustomizer readBodies(
            JsonMapper json, HttpServletRequest current, HttpSettings settings) {
        return converters -> converters.withJsonConverter(new BodyReader(json, current, settings));
    }

    @Bean
    JsonMapperBuilderCustomizer refuseRepeatedFields() {
        return mapper -> mapper.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
    }

    @Bean
    Filter ignoreCharsetLabels() {
        return (request, response, chain) -> chain.doFilter(new Utf8Request((HttpServletRequest) request), response);
    }
}
