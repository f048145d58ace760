package io.wordladder.web.request;

import io.wordladder.service.Settings;
import java.util.List;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.deser.BeanDeserializerBuilder;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.module.SimpleModule;

/** Makes Jackson refuse what it would otherwise guess at, and stop early on what no sound request holds. */
@Configuration(proxyBeanMethods = false)
class StrictJson {

    @Bean
    JsonFactoryBuilderCustomizer readLimits() {
        return factory -> factory.streamReadConstraints(StreamReadConstraints.builder()
                .maxNestingDepth(8)
                .maxNameLength(1_000)
                .maxStringLength(TextReader.LONGEST)
                .build());
    }

    @Bean
    JsonMapperBuilderCustomizer noGuessing(Settings settings) {
        return mapper -> mapper.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_IGNORED_PROPERTIES)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .withCoercionConfigDefaults(coercions -> coercions
                        .setCoercion(CoercionInputShape.String, CoercionAction.Fail)
                        .setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail)
                        .setAcceptBlankAsEmpty(false))
                .addModule(new SimpleModule()
                        .setDeserializerModifier(new KnownFieldsOnly())
                        .addDeserializer(
                                String.class, new TextReader(settings.limits().wordLength()))
                        .addDeserializer(List.class, new ListReader(settings.limits())));
    }

    /** Fails at an unknown field's name. FAIL_ON_UNKNOWN_PROPERTIES would first copy its value, however large. */
    private static final class KnownFieldsOnly extends ValueDeserializerModifier {

        private static final long serialVersionUID = 1;

        @Override
        public BeanDeserializerBuilder updateBuilder(
                DeserializationConfig config, BeanDescription.Supplier record, BeanDeserializerBuilder builder) {
            builder.getProperties().forEachRemaining(field -> builder.addIncludable(field.getName()));
            return builder;
        }
    }
}
