package io.wordladder.engine.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wordladder.engine.model.Budget;
import io.wordladder.oracle.Effort;
import io.wordladder.oracle.Oracle;
import io.wordladder.text.WordFlaw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WordListTest {
    /** Texts that cover every way a word can need normalising, and some that need none. */
    private static final List<String> PIECES = List.of(
            "a", "b", "nj", "É", "é", "e\u0301", "ß", "İ", " ", "강", "\u1100", "\u1161", "क", "ा", "𠀀", "ｏ", "ς");

    static Stream<Language> languages() {
        return Stream.concat(
                Stream.of(Language.NONE),
                Stream.of("en", "fr", "de", "tr", "lt", "el", "he", "hr", "hi", "ko", "ko-Jamo")
                        .map(Language::of));
    }

    /** The short cut for clean chars must agree with normalising, whatever stands on either side of a char. */
    @ParameterizedTest
    @MethodSource("languages")
    void aCleanCharIsLeftAloneBesideAnyOther(Language language) {
        CleanChars clean = CleanChars.of(language);
        for (char c = 0; c < Character.MAX_VALUE; c++) {
            for (String word : List.of(c + "a" + c, "가" + c + c, "क" + c + "क")) {
                if (clean.containsAll(word, 0, 3)
                        && !(language.normalize(word, 64).equals(word)
                                && language.length(word) == 3
                                && WordFlaw.of(word, language, 64) == null)) {
                    throw new AssertionError("U+%04X is not clean".formatted((int) c));
                }
            }
        }
        assertThat(clean.containsAll("abc", 0, 3)).isEqualTo(!"hr".equals(language.tag()));
    }

    @Test
    void aBudgetCanStopASlowListBeforeAnyWordIsNormalised() {
        List<String> normalised = new ArrayList<>();
        WordList.Normalizer noting = (entry, text) -> {
            normalised.add(text);
            return text;
        };

        assertThatThrownBy(() -> new WordList(
                        Collections.nCopies(5_000, "काम"), Language.NONE, 64, noting, new Effort(500_000, 1 << 20)))
                .hasMessage("too much effort");
        assertThat(normalised).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void isTheListOfItsNormalisedTexts(Language language) {
        Random random = new Random(18);
        // The first pages are clean, and the later ones are not.
        List<String> texts = IntStream.range(0, 2_000)
                .mapToObj(i -> random.ints(random.nextInt(5), 0, i < 600 ? 2 : PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining()))
                .toList();
        List<String> expected =
                texts.stream().map(text -> language.normalize(text, 64)).toList();

        WordList list = new WordList(
                texts, language, 64, (entry, text) -> language.normalize(texts.get(entry), 64), Budget.UNLIMITED);

        assertThat(list).isEqualTo(expected);
        for (int entry = 1; entry < list.size(); entry++) {
            assertThat(list.length(entry)).isEqualTo(language.length(expected.get(entry)));
            assertThat(Integer.signum(list.compare(entry - 1, entry)))
                    .isEqualTo(Integer.signum(
                            Oracle.BY_CODE_POINTS.compare(expected.get(entry - 1), expected.get(entry))));
        }
    }
}
