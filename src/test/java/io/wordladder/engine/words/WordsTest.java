package io.wordladder.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.text.Quote;
import io.wordladder.text.WordFlaw;
import java.text.Normalizer;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {

    @ParameterizedTest
    @ValueSource(strings = {"café", "CAFÉ", " café\r\n", "\ufeffcafé", "\u00a0Café\u202f\u3000", "cafe\u0301"})
    void wordsAsPeopleTypeThemAreOneWord(String typed) {
        assertThat(Words.normalize(typed)).isEqualTo("café");
    }

    @Test
    void lowerCasingIgnoresTheLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Words.normalize("HIT")).isEqualTo("hit");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aLetterIsACodePointOfTheComposedWord() {
        assertThat(Language.NONE.length(Words.normalize(Normalizer.normalize("사랑", Normalizer.Form.NFD))))
                .isEqualTo(2);
        assertThat(WordFlaw.of("𠀀𠀁", Language.NONE, 2)).isNull();
        assertThat(WordFlaw.of("𠀀𠀁a", Language.NONE, 2)).contains("3 letters", "limit of 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, '\t', 0x7F, 0x9F, 0xD800, 0xDFFF, 0xFFFE, 0xFFFF})
    void someCharactersAreRefusedAndNeverQuoted(int character) {
        String word = "a" + (char) character + "b";

        assertThat(WordFlaw.of(word, Language.NONE, 64)).contains("U+%04X".formatted(character));
        assertThat(Quote.of(word)).isEqualTo("'a?b'");
    }

    @Test
    void textFarPastTheLimitIsRefusedWithoutBeingComposed() {
        String accents = "E" + "\u0301".repeat(100);

        assertThat(Language.NONE.normalize(accents, 4)).isEqualTo(accents);
        assertThat(WordFlaw.of(accents, Language.NONE, 4)).contains("limit of 4");
        assertThat(Language.NONE.normalize("\u0391\u0314\u0342\u0345".repeat(4), 4))
                .isEqualTo("\u1f87".repeat(4));
    }

    @Test
    void onlyAShortPieceIsQuoted() {
        assertThat(Quote.of("𠀀".repeat(1000))).isEqualTo("'" + "𠀀".repeat(40) + "...'");
    }

    /** JDK 17 does not know these capitals, which Unicode 14 and 16 added. */
    @Test
    void aWordWithNoLanguageIsLowerCasedByIcu() {
        assertThat(Words.normalize("A\ua7c0\ua7cb")).isEqualTo("a\ua7c1\u0264");
    }
}
