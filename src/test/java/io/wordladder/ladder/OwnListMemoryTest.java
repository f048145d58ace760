package io.wordladder.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.Lexicon;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Move;
import io.wordladder.engine.model.Rules;
import io.wordladder.engine.words.Language;
import io.wordladder.engine.words.WordList;
import io.wordladder.oracle.Allocation;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Shapes;
import io.wordladder.web.RunningService;
import io.wordladder.web.admission.AdmissionFilter;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import org.springframework.web.context.WebApplicationContext;
import tools.jackson.databind.json.JsonMapper;

/** Holds the charge for a caller's own list to the bytes that the JVM really allocates for it. */
class OwnListMemoryTest {
    private static final int WORDS = 100_000;

    @ParameterizedTest
    @CsvSource({
        "a, 5, 5, change,",
        "a, 12, 12, change,",
        "a, 4, 12, change,",
        "a, 4, 12, add-remove,",
        "a, 8, 8, anagram,",
        "a, 64, 64, change,",
        "가, 3, 3, change,",
        "가, 3, 3, change, ko",
        "à, 5, 5, change, fr"
    })
    void theChargeIsCloseToWhatIsAllocated(char firstLetter, int shortest, int longest, String move, String language) {
        Random random = new Random(19);
        List<String> words = randomWords(random, firstLetter, shortest, longest);
        String begin = words.get(0);
        Language letters = language == null ? Language.NONE : Language.of(language);
        Rules rules = new Rules(Set.of(Move.BY_LABEL.get(move)), List.of(), 5, false);
        Function<Budget, List<String>> search =
                budget -> Lexicon.of(new WordList(words, letters, 64, (entry, text) -> text, budget), budget)
                        .ladders(begin, begin.substring(1) + firstLetter, rules)
                        .path();
        Effort charged = new Effort();
        assertThat(search.apply(charged)).isNotNull();
        long allocated =
                Allocation.of(() -> assertThat(search.apply(Budget.UNLIMITED)).isNotNull());

        // A workspace is charged for the lists of a search that reaches every word. Most searches reach few.
        assertThat(allocated).isBetween(charged.peakBytes() * 3 / 4, charged.peakBytes() * 11 / 10);
    }

    /**
     * A check keeps the shortest ladders, at 32 bytes for each of their words, while it searches for a way round a
     * veto.
     */
    @Test
    void aCheckThatSearchesTwiceIsChargedForBothResults() {
        List<String> words = Shapes.diamonds(2_000);
        String begin = words.get(0);
        Function<List<String>, Long> chargeWithVeto = veto -> {
            Effort charged = new Effort();
            Lexicon.of(WordList.of(words, Language.NONE), charged)
                    .check(begin, words.get(words.size() - 1), Rules.CLASSIC, List.of(begin), veto);
            return charged.peakBytes();
        };

        assertThat(chargeWithVeto.apply(List.of(words.get(1))))
                .isGreaterThan(chargeWithVeto.apply(List.of()) + 32L * words.size());
    }

    /** A string would take 48 bytes or more. These are for the body, the list's copy of it, and one length's index. */
    @Test
    void fromTheBodyToTheIndexACleanWordMakesNoObject() {
        List<String> words = randomWords(new Random(20), 'a', 4, 12);
        byte[] body = JsonMapper.shared().writeValueAsBytes(Map.of("begin", "cold", "target", "warm", "words", words));
        WebApplicationContext context =
                (WebApplicationContext) RunningService.shared().context();
        MockMvcTester withoutSocket = MockMvcTester.from(
                context,
                builder -> builder.addFilters(context.getBean(AdmissionFilter.class))
                        .build());

        long allocated = Allocation.of(() -> assertThat(withoutSocket
                        .post()
                        .uri("/ladder")
                        .contentType("application/json")
                        .content(body))
                .hasStatusOk());

        assertThat(allocated / WORDS).isLessThan(36);
    }

    private static List<String> randomWords(Random random, char firstLetter, int shortest, int longest) {
        return Stream.generate(() -> random.ints(random.nextInt(shortest, longest + 1), 0, 26)
                        .map(letter ->
                                letter == 25 ? firstLetter : firstLetter == 'à' ? 'a' + letter : firstLetter + letter)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .limit(WORDS)
                .toList();
    }
}
