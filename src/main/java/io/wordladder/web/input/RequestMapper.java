package io.wordladder.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.Nulls;
import io.wordladder.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/**
 * Jackson, set up to read requests. A faulty value is noted and passed over, so that the faults of later fields are found too, and
 * the caller can mend them all at once.
 */
@Component
public class RequestMapper {
    /** This has room for the longest word that any setting allows. */
    static final int LONGEST_TEXT = 80_000;

    private final JsonMapper mapper;
    private final Map<Class<?>, ObjectReader> readers = new ConcurrentHashMap<>();
    private final Settings.Limits limits;

    public RequestMapper(Settings settings) {
        limits = settings.limits();
        JsonFactory factory = JsonFactory.builder()
                // Reading stops early at what no sound request holds.
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(8)
                        .maxNameLength(1_000)
                        .maxStringLength(LONGEST_TEXT)
                        .build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .recyclerPool(JsonRecyclerPools.newBoundedPool(16))
                .build();
        SimpleModule strictValues = new SimpleModule()
                .addDeserializer(String.class, new TextDeserializer())
                .addDeserializer(boolean.class, new FlagDeserializer())
                .addDeserializer(int.class, new WholeNumberDeserializer<>(Integer.SIZE, BigInteger::intValue))
                .addDeserializer(Integer.class, new WholeNumberDeserializer<>(Integer.SIZE, BigInteger::intValue))
                .addDeserializer(long.class, new WholeNumberDeserializer<>(Long.SIZE, BigInteger::longValue))
                .addDeserializer(Map.class, new TextMapDeserializer())
                .addDeserializer(List.class, new ListDeserializer(limits));
        mapper = JsonMapper.builder(factory)
                .addModule(strictValues)
                .addHandler(new NoteAndGoOn())
                .changeDefaultNullHandling(nulls -> nulls.withValueNulls(Nulls.SKIP))
                .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
    }

    /** Reads a body, which must be UTF-8. A parser of chars counts columns as an editor does, and its decoder takes no broken bytes. */
    public <T extends ApiRequest> T read(InputStream body, Class<T> type) throws IOException {
        Binding binding = new Binding(limits, false);
        ObjectReader reader = readers.computeIfAbsent(type, mapper::readerFor).withAttribute(Binding.class, binding);
        Reader text = new InputStreamReader(
                BOMInputStream.builder().setInputStream(body).get(), UTF_8.newDecoder());
        try (JsonParser parser = reader.createParser(text)) {
            T request = parser.nextToken() == JsonToken.START_OBJECT ? reader.readValue(parser) : null;
            if (request == null || parser.nextToken() != null) {
                binding.problems.refuseIfAny();
                throw JsonProblems.notOneObject(parser);
            }
            request.problems = binding.problems;
            return request;
        } catch (JacksonException broken) {
            throw JsonProblems.explain(broken, binding.problems);
        }
    }

    /** Reads the parameters of a query string, which stand in {@code fields} as texts and arrays of texts. */
    <T extends ApiRequest> T read(ObjectNode fields, Class<T> type, Binding binding) {
        T request = readers.computeIfAbsent(type, mapper::readerFor)
                .withAttribute(Binding.class, binding)
                .readValue(fields);
        request.problems = binding.problems;
        return request;
    }

    private static final class NoteAndGoOn extends DeserializationProblemHandler {
        @Override
        public boolean handleUnknownProperty(
                DeserializationContext context,
                JsonParser parser,
                ValueDeserializer<?> owner,
                Object request,
                String name) {
            Stream<String> known =
                    owner.getKnownPropertyNames().stream().map(Object::toString).sorted();
            Binding.of(context)
                    .skip(
                            parser,
                            "is not a known field",
                            known.collect(Collectors.joining(", ", "the known ones are ", "")));
            return true;
        }

        @Override
        public @Nullable Object handleUnexpectedToken(
                DeserializationContext context, JavaType type, JsonToken token, JsonParser parser, String message) {
            return Binding.of(context).skip(parser, "must be an object", "");
        }

        @Override
        public @Nullable Object handleMissingInstantiator(
                DeserializationContext context,
                Class<?> type,
                ValueInstantiator instantiator,
                JsonParser parser,
                String message) {
            return Binding.of(context).skip(parser, "must be an object", "");
        }
    }
}
