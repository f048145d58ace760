package io.wordladder.web.input;

import io.wordladder.settings.Settings;
import io.wordladder.web.admission.ReceivedBody;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.http.converter.autoconfigure.ServerHttpMessageConvertersCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import tools.jackson.databind.json.JsonMapper;

/** Spring's JSON converter, but a request's body is received whole and then read by the {@link RequestMapper}. */
final class BodyConverter extends JacksonJsonHttpMessageConverter {
    private final RequestMapper requests;
    private final Settings.Limits limits;

    BodyConverter(JsonMapper replies, RequestMapper requests, Settings settings) {
        super(replies);
        this.requests = requests;
        limits = settings.limits();
    }

    @Override
    public Object read(ResolvableType type, HttpInputMessage message, @Nullable Map<String, Object> hints)
            throws IOException {
        if (!ApiRequest.class.isAssignableFrom(type.toClass())) {
            return super.read(type, message, hints);
        }
        InputStream body =
                new ReceivedBody(message.getBody(), message.getHeaders().getContentLength(), limits);
        return requests.read(body, type.toClass().asSubclass(ApiRequest.class));
    }

    /** As a bean of its own, the converter would come before Spring's others, and write bytes as JSON. */
    @Configuration(proxyBeanMethods = false)
    static class Setup {
        @Bean
        ServerHttpMessageConvertersCustomizer readBodies(
                JsonMapper replies, RequestMapper requests, Settings settings) {
            return converters -> converters.withJsonConverter(new BodyConverter(replies, requests, settings));
        }
    }
}
