package io.wordladder.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists' hashes and puzzles rest on these letters, so a new version of ICU must not change them. */
class LanguageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hi      | काम       | काम      | का म
            hi      | क्षमा      | क्षमा     | क्ष मा
            ta      | வீடு      | வீடு     | வீ டு
            th      | น้ำตา      | น้ำตา     | น้ำ ต า
            tr      | KIZ      | kız      | k ı z
            tr      | DİL      | dil      | d i l
            az      | IŞIQ     | ışıq     | ı ş ı q
            en      | ＣＡＦÉ   | café     | c a f e
            en      | Encyclopædia | encyclopædia | e n c y c l o p a e d i a
            en      | ﬁn’s     | ﬁn’s     | f i n ' s
            el      | ΛΑΌΣ     | λαός     | λ α ο σ
            he      | שָׁלוֹם      | שָׁלוֹם     | ש ל ו מ
            ar      | أَكَلَ      | أَكَلَ     | أ ك ل
            de      | MAẞE     | maße     | m a s s e
            de      | Schön    | schön    | s c h ö n
            fr      | SŒUR     | sœur     | s o e u r
            fr      | Ça       | ça       | c a
            it      | Città    | città    | c i t t a
            pt      | Mãe      | mãe      | m a e
            es      | ÑANDÚ    | ñandú    | ñ a n d u
            ru      | ЁЙ       | ёй       | е й
            uk      | ЇЙ       | їй       | ї й
            nl      | IJsje    | ijsje    | ij s j e
            nl      | Ĳdél     | ĳdél     | ij d e l
            hr      | Džonj    | džonj    | dž o nj
            bs      | ǉud      | ǉud      | lj u d
            sr-Latn | konj     | konj     | k o nj
            cs      | Chléb    | chléb    | ch l é b
            sk      | chata    | chata    | ch a t a
            cy      | Llong    | llong    | ll o ng
            hu      | Dzsem    | dzsem    | dzs e m
            hu      | asszony  | asszony  | a s sz o ny
            sq      | shqip    | shqip    | sh q i p
            pl      | Szło     | szło     | s z ł o
            vi      | Việt     | việt     | v i ệ t
            ja      | ｶﾞか      | ガか      | ガ か
            ko      | 강물      | 강물      | 강 물
            ko-Jamo | 강닭      | 강닭      | ㄱ ㅏ ㅇ ㄷ ㅏ ㄺ
            sv      | 👩‍👩‍👧🇸🇪å    | 👩‍👩‍👧🇸🇪å    | 👩‍👩‍👧 🇸🇪 å
            """)
    void spellsAndSplitsAsItsPlayersDo(String tag, String typed, String spelling, String letters) {
        Language language = Language.of(tag);
        for (Normalizer.Form form : List.of(Normalizer.Form.NFC, Normalizer.Form.NFD)) {
            String word = language.normalize(" " + Normalizer.normalize(typed, form), 64);

            assertThat(word).isEqualTo(Normalizer.normalize(spelling, Normalizer.Form.NFC));
            assertThat(language.split(word)).extracting(Letter::text).containsExactly(letters.split(" "));
            assertThat(language.length(word)).isEqualTo(letters.split(" ").length);
        }
    }

    @Test
    void whatIsPastedUnseenIsNoLetter() {
        assertThat(Language.of("he").isSameWord("\u200fש\u00adם", "שם")).isTrue();
        assertThat(Language.of("fr").length("\u0301")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "FR_ca, fr-CA, é, e",
        "deu, deu, ß, ss",
        "iw, he, ם, מ",
        "ko-jamo-KR, ko-Jamo-KR, 가, ㄱㅏ",
        "en-GB, en-GB, é, e"
    })
    void aTagCountsForItsLanguage(String typed, String tag, String word, String same) {
        assertThat(Language.of(typed).tag()).isEqualTo(tag);
        assertThat(Language.of(typed).isSameWord(word, same)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "not a tag", "french", "xx", "und", "zxx", "x-mine", "fr-", "qaa"})
    void someTagsNameNoLanguage(String tag) {
        assertThat(Language.of(tag)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hi", "fr", "he", "ko-Jamo"})
    void theShortCutsAgreeWithTakingAWordApart(String tag) {
        Language language = Language.of(tag);
        for (char c = '!'; c < Character.MAX_VALUE; c++) {
            String word = "क" + c + "क";
            List<String> letters =
                    language.split(word).stream().map(Letter::text).toList();
            if (letters.size() > 2 + 3
                    || (language.hasCharPerLetter(word, 0, word.length())
                            && !letters.equals(List.of("क", "" + language.letterOf(c), "क")))) {
                throw new AssertionError("U+%04X gives %s".formatted((int) c, letters));
            }
        }
    }

    @Test
    void aLetterOfEndlessMarksIsPastALimit() {
        Language hindi = Language.of("hi");

        assertThat(hindi.flaw("क" + "\u0301".repeat(31), 64)).isNull();
        assertThat(hindi.flaw("क" + "\u0301".repeat(32), 1000)).contains("limit of 32");
        assertThat(hindi.flaw(hindi.normalize("क" + "\u0301\u0316".repeat(500_000), 64), 64))
                .contains("1000001 characters", "word-length");
        assertThat(hindi.flaw("कामा", 2)).isNull();
        assertThat(Language.of("ko-Jamo").flaw("강", 2)).contains("3 letters");
    }

    @Test
    void plainEnglishDoesNotLoadIcu() throws Exception {
        URL own = Language.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader withoutIcu = new URLClassLoader(new URL[] {own}, null)) {
            Class<?> type = withoutIcu.loadClass(Language.class.getName());
            Object english = type.getMethod("of", String.class).invoke(null, "en-US");
            Method normalize = type.getMethod("normalize", String.class, int.class);

            assertThat(normalize.invoke(english, " Cold", 64)).isEqualTo("cold");
            assertThat(type.getMethod("length", String.class).invoke(english, "cold"))
                    .isEqualTo(4);
            assertThatException()
                    .isThrownBy(() -> normalize.invoke(english, "Café", 64))
                    .withCauseInstanceOf(NoClassDefFoundError.class);
        }
    }
}
