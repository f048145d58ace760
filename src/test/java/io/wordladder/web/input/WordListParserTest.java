package io.wordladder.web.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.wordladder.Services;
import io.wordladder.engine.model.Budget;
import io.wordladder.ladder.LadderRequests.LadderRequest;
import io.wordladder.web.errors.FieldProblems;
import io.wordladder.web.errors.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.json.JsonMapper;

/** The short cut through a list reads what Jackson's own parser reads, and finds each fault at the same place. */
class WordListParserTest {
    private static final List<String> ODD_TEXTS = List.of(
            "",
            " ",
            "Cat",
            "ice age",
            "père",
            "사과",
            "𠀀",
            "a,b",
            "\\\",\\\"",
            "a\\\\",
            "\\u0061t",
            "]",
            "z".repeat(63),
            "z".repeat(64),
            "z".repeat(5_000));
    private static final List<String> ODD_COMMAS = List.of(", ", ",  ", " ,", ",\n", ",\r\n\t");
    private static final int LIST_SIZE = 3_000;

    private final RequestMapper mapper =
            new RequestMapper(Services.settings(Map.of("ladder.limits.list-size", String.valueOf(LIST_SIZE))));

    @Property(seed = "35", tries = 300)
    void anyListIsReadAsJacksonReadsIt(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String array = "[" + entries(1 + random.nextInt(LIST_SIZE), random) + "]";

        assertThat(read(array)).containsExactly(JsonMapper.shared().readValue(array, String[].class));
    }

    @Property(seed = "35", tries = 100)
    void aFaultyEntryIsNamedByItsIndex(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int index = 1 + random.nextInt(2_000);
        FieldProblems found = new FieldProblems();

        read("[" + entries(index, random) + ",7," + entries(9, random) + "]", found);

        assertThat(found.has("words[" + index + "]")).isTrue();
    }

    @Property(seed = "35", tries = 200)
    void brokenJsonIsFoundWhereJacksonFindsIt(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> slips = List.of(",,\"a\"]", ",\"a\"\"b\"]", ",\"a\",]", ",\"a\tb\"]", ",\"a\\x\"]", ",'a']");
        String array = "[" + entries(1 + random.nextInt(2_000), random) + slips.get(random.nextInt(slips.size()));
        TokenStreamLocation expected = assertThatExceptionOfType(JacksonException.class)
                .isThrownBy(() -> JsonMapper.shared().readTree(new StringReader(body(array))))
                .actual()
                .getLocation();

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> read(array))
                .withMessageContaining("(line " + expected.getLineNr() + ", column " + expected.getColumnNr() + ")");
    }

    @Test
    void theLimitOnEntriesIsExact() throws IOException {
        String full = "[\"a\"" + ",\"a\"".repeat(LIST_SIZE - 1);

        assertThat(read(full + "]")).hasSize(LIST_SIZE);
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> read(full + ",\"a\"]"))
                .withMessageContaining("list-size limit of " + LIST_SIZE);
    }

    /** Mostly plain words with a comma between them, as JSON has them. */
    private static String entries(int count, Random random) {
        StringBuilder json = new StringBuilder();
        for (int entry = 0; entry < count; entry++) {
            if (entry > 0) {
                json.append(random.nextInt(30) == 0 ? ODD_COMMAS.get(random.nextInt(ODD_COMMAS.size())) : ",");
            }
            String plain = "abcdefghi".substring(random.nextInt(9));
            String text = random.nextInt(30) == 0 ? ODD_TEXTS.get(random.nextInt(ODD_TEXTS.size())) : plain;
            json.append('"').append(text).append('"');
        }
        return json.toString();
    }

    private static String body(String array) {
        return "{\"words\":" + array + "}";
    }

    private List<String> read(String array) throws IOException {
        return read(array, new FieldProblems());
    }

    private List<String> read(String array, FieldProblems found) throws IOException {
        InputStream body = new ByteArrayInputStream(body(array).getBytes(UTF_8));
        return mapper.readBody(body, LadderRequest.class, found, Budget.UNLIMITED).words;
    }
}
