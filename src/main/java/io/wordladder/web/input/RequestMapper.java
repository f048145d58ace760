package io.wordladder.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.Nulls;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.ReceivedBody;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.FieldProblems;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.input.BOMInputStream;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleDeserializers;
import tools.jackson.databind.module.SimpleModule;

/**
 * Reads requests with Jackson. A faulty value is noted and passed over, so that the faults of later fields are found too, and
 * the caller can mend them all at once.
 */
@Component
public class RequestMapper extends AbstractHttpMessageConverter<ApiRequest> {

    /** This has room for the longest word that any setting allows. */
    static final int LONGEST_TEXT = 80_000;

    private final Map<Class<?>, ObjectReader> readers = new ConcurrentHashMap<>();
    private final JsonMapper mapper;
    private final Settings.Limits limits;

    public RequestMapper(Settings settings) {
        super(MediaType.APPLICATION_JSON);
        limits = settings.limits();
        // Reading stops early at what no sound request holds.
        StreamReadConstraints.Builder bounds = StreamReadConstraints.builder().maxStringLength(LONGEST_TEXT);
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(
                        bounds.maxNestingDepth(8).maxNameLength(1_000).build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .recyclerPool(JsonRecyclerPools.newBoundedPool(16))
                .build();
        Map<Class<?>, ValueDeserializer<?>> strict =
                new HashMap<>(Map.of(List.class, new ListDeserializer(), Map.class, new TextMapDeserializer()));
        for (Class<?> type : List.of(String.class, boolean.class, int.class, Integer.class, long.class)) {
            strict.put(type, new ScalarDeserializer(type, null));
        }
        mapper = JsonMapper.builder(factory)
                .addModule(new SimpleModule().setDeserializers(new SimpleDeserializers(strict)))
                .addHandler(new UnknownFields())
                .changeDefaultNullHandling(nulls -> nulls.withValueNulls(Nulls.SKIP))
                .build();
    }

    @Override
    protected boolean supports(Class<?> type) {
        return ApiRequest.class.isAssignableFrom(type);
    }

    @Override
    protected ApiRequest readInternal(Class<? extends ApiRequest> type, HttpInputMessage message) throws IOException {
        try (ReceivedBody body =
                new ReceivedBody(message.getBody(), message.getHeaders().getContentLength())) {
            return read(body.stream(), type);
        }
    }

    @Override
    protected void writeInternal(ApiRequest request, HttpOutputMessage message) {
        throw new UnsupportedOperationException("a request is never a reply");
    }

    /** Reads a body, which must be UTF-8. A parser of chars counts columns as an editor does, and its decoder takes no broken bytes. */
    public <T extends ApiRequest> T read(InputStream body, Class<T> type) throws IOException {
        FieldProblems problems = new FieldProblems();
        try (InputStream withoutMark =
                BOMInputStream.builder().setInputStream(body).get()) {
            T request =
                    readerFor(type, problems, false).readValue(new InputStreamReader(withoutMark, UTF_8.newDecoder()));
            if (request == null) {
                throw ErrorCode.INVALID_REQUEST.refusal("the body must be one JSON object, not null");
            }
            request.problems = problems;
            return request;
        } catch (JacksonException broken) {
            throw JsonProblems.explain(broken, problems);
        }
    }

    ObjectReader readerFor(Class<?> type, FieldProblems problems, boolean inQuery) {
        Binding binding = new Binding(problems, RequestBudget.current(), limits, inQuery);
        return readers.computeIfAbsent(type, mapper::readerFor).withAttribute(Binding.class, binding);
    }

    private static final class UnknownFields extends DeserializationProblemHandler {

        @Override
        public boolean handleUnknownProperty(
                DeserializationContext context, JsonParser parser, ValueDeserializer<?> of, Object bean, String name) {
            List<String> known = of.getKnownPropertyNames().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            Binding.of(context).skip(parser, "is not a known field", "the known ones are " + String.join(", ", known));
            return true;
        }
    }
}
