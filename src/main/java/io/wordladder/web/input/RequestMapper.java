package io.wordladder.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.wordladder.engine.model.Budget;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.ReceivedBody;
import io.wordladder.web.admission.RequestBudget;
import io.wordladder.web.errors.ErrorCode;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.Routes;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedField;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleDeserializers;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads requests with Jackson. A faulty value is noted and passed over, so that the faults of later fields are found
 * too, and the caller can mend them all at once. Jackson's own deserializers stop at the first fault, which is why this
 * has its own.
 */
@Component
public class RequestMapper extends AbstractHttpMessageConverter<Object> {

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
        JsonFactoryBuilder parsing = JsonFactory.builder()
                .streamReadConstraints(
                        bounds.maxNestingDepth(8).maxNameLength(1_000).build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                // Jackson would otherwise keep the names of fields for later requests, and a caller chooses those.
                .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
                .recyclerPool(JsonRecyclerPools.newBoundedPool(16));
        Map<Class<?>, ValueDeserializer<?>> strict =
                new HashMap<>(Map.of(List.class, new ListDeserializer(), Map.class, new TextMapDeserializer()));
        for (Class<?> type :
                List.of(String.class, boolean.class, Boolean.class, int.class, Integer.class, long.class, Long.class)) {
            strict.put(type, new ScalarDeserializer(type, null));
        }
        mapper = JsonMapper.builder(new WordListParser.Factory(parsing))
                .addModule(new SimpleModule().setDeserializers(new SimpleDeserializers(strict)))
                .addHandler(new UnknownFields())
                .annotationIntrospector(new NullKeepsTheDefault())
                .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .build();
    }

    @Override
    protected boolean supports(Class<?> type) {
        return Routes.isOwn(type);
    }

    /** Replies are left to Spring's own converter. */
    @Override
    protected boolean canWrite(@Nullable MediaType type) {
        return false;
    }

    @Override
    protected Object readInternal(Class<?> type, HttpInputMessage message) throws IOException {
        HttpServletRequest request = RequestState.currentRequest();
        RequestBudget budget = RequestBudget.of(request);
        try (ReceivedBody body = new ReceivedBody(message.getBody(), request.getContentLengthLong(), budget)) {
            return readBody(body.stream(), type, RequestState.problemsOf(request), budget);
        }
    }

    @Override
    protected void writeInternal(Object reply, HttpOutputMessage message) {
        throw new UnsupportedOperationException("this converter only reads");
    }

    /**
     * Reads a body, which must be UTF-8. A parser of chars counts columns as an editor does, and its decoder takes no
     * broken bytes.
     */
    public <T> T readBody(InputStream body, Class<T> type, FieldProblems problems, Budget budget) throws IOException {
        Binding binding = new Binding(problems, budget, limits, /* inQuery= */ false);
        try (InputStream withoutMark =
                BOMInputStream.builder().setInputStream(body).get()) {
            T request = readerFor(type, binding).readValue(new InputStreamReader(withoutMark, UTF_8.newDecoder()));
            if (request == null) {
                throw ErrorCode.INVALID_REQUEST.refusal("the body must be one JSON object, not null");
            }
            return request;
        } catch (JacksonException broken) {
            throw JsonProblems.explain(broken, problems);
        }
    }

    /** Reads the parameters of a query string, which stand in {@code values} as texts and arrays of texts. */
    Object readQuery(ObjectNode values, Class<?> type, FieldProblems problems, Budget budget) {
        return readerFor(type, new Binding(problems, budget, limits, /* inQuery= */ true))
                .readValue(values);
    }

    private ObjectReader readerFor(Class<?> type, Binding binding) {
        return readers.computeIfAbsent(type, mapper::readerFor).withAttribute(Binding.class, binding);
    }

    /** A public field keeps its initial value if the caller sends null, or a value that is faulty. */
    private static final class NullKeepsTheDefault extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            boolean isPublicField = member instanceof AnnotatedField && member.isPublic();
            return isPublicField ? JsonSetter.Value.forValueNulls(Nulls.SKIP) : super.findSetterInfo(config, member);
        }
    }

    private static final class UnknownFields extends DeserializationProblemHandler {

        @Override
        public boolean handleUnknownProperty(
                DeserializationContext context, JsonParser parser, ValueDeserializer<?> of, Object bean, String name) {
            List<String> known = of.getKnownPropertyNames().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            Binding.of(context).skipUnknown(parser, name, of.handledType().isRecord(), known);
            return true;
        }
    }
}
