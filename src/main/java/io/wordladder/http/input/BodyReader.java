package io.wordladder.http.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.wordladder.guard.ErrorCode;
import io.wordladder.guard.FieldProblems;
import io.wordladder.http.HttpSettings;
import io.wordladder.http.admission.Body;
import io.wordladder.http.admission.RequestBudget;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** Spring's JSON converter, but a request's body is read by the {@link RequestBinder}. */
final class BodyReader extends JacksonJsonHttpMessageConverter {
    private final HttpServletRequest currentRequest;
    private final HttpSettings settings;

    BodyReader(JsonMapper json, HttpServletRequest currentRequest, HttpSettings settings) {
        super(json);
        this.currentRequest = currentRequest;
        this.settings = settings;
    }

    @Override
    public Object read(ResolvableType type, HttpInputMessage message, @Nullable Map<String, Object> hints)
            throws IOException {
        RequestBudget budget = RequestBudget.of(currentRequest);
        Body body = Body.of(currentRequest);
        FieldProblems problems = RequestProblems.start(currentRequest);
        try (JsonParser parser = parserOf(body)) {
            if (parser.nextToken() == JsonToken.VALUE_NULL) {
                throw new HttpMessageNotReadableException("The body is null", message);
            }
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                throw JsonProblems.notOneObject(parser, problems);
            }
            Object request = new RequestBinder(parser, false, problems, budget, settings)
                    .readRecord(RequestType.of(type.toClass()));
            if (parser.nextToken() != null) {
                throw JsonProblems.notOneObject(parser, problems);
            }
            return request;
        } catch (JacksonException broken) {
            throw JsonProblems.explain(broken, body, getMapper(), problems);
        }
    }

    /** Jackson tells the forms of Unicode apart by itself. Any other label counts only if the body is not UTF-8. */
    private JsonParser parserOf(Body body) throws IOException {
        Charset label;
        try {
            label = currentRequest.getAttribute(Utf8Request.GIVEN_TYPE) instanceof String type
                    ? MediaType.parseMediaType(type).getCharset()
                    : null;
        } catch (InvalidMediaTypeException unknown) {
            if (!body.isUtf8()) {
                throw ErrorCode.UNSUPPORTED_MEDIA_TYPE.refusal("the body's charset is unknown; send it in UTF-8");
            }
            label = null;
        }
        return label == null || label.name().startsWith("UTF-") || label.equals(US_ASCII) || body.isUtf8()
                ? getMapper().createParser(body.bytes())
                : getMapper().createParser(new InputStreamReader(body.bytes(), label));
    }
}
