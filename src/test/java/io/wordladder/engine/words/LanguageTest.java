package io.wordladder.engine.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;

import io.wordladder.engine.index.WordGraph;
import io.wordladder.engine.model.Budget;
import io.wordladder.engine.model.Rules;
import io.wordladder.oracle.Lists;
import io.wordladder.text.WordFlaw;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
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

    /** Each row has one word in two encodings, and the number of its letters. */
    @ParameterizedTest
    @CsvSource({
        "ro, \u015EI, \u0219i, 2",
        "ro, t\u0327ar\u0103, \u021bar\u0103, 4",
        "tr, \u0219u, \u015fu, 2",
        "lv, k\u0326ep, \u0137ep, 3",
        "lt, K\u00ccT, k\u00ect, 3",
        "crh, QIZ, q\u0131z, 3",
        "crh, T\u0130L, til, 3",
        "az, \u01ddl, \u0259l, 2",
        "uz, o\u02bbn, o\u2018n, 3",
        "fa, \u064a\u0643, \u06cc\u06a9, 2",
        "fa, \ufef3\ufeda, \u06cc\u06a9, 2",
        "fa, \u0645\u06cc\u200c\u0631\u0640\u0648, \u0645\u06cc\u0631\u0648, 4",
        "ur, \u064a\u0647, \u06cc\u06c1, 2",
        "ckb, \u0644\u0647\u200c, \u0644\u06d5, 2",
        "ps, \u0643\u0648\u0631, \u06a9\u0648\u0631, 3",
        "bn, \u0989\u09a4\u09cd\u200d\u09b8, \u0989\u09ce\u09b8, 3",
        "ml, \u0d05\u0d35\u0d28\u0d4d\u200d, \u0d05\u0d35\u0d7b, 3",
        "hi, \u0905\u093e\u092e, \u0906\u092e, 2",
        "mr, \u0930\u094d\u200d\u092f\u093e, \u0931\u094d\u092f\u093e, 1",
        "th, \u0e19\u0e4d\u0e49\u0e32, \u0e19\u0e49\u0e33, 1",
        "th, \u0e40\u0e40\u0e21\u0e27, \u0e41\u0e21\u0e27, 3",
        "yi, \u05f0\u05d5, \u05d5\u05d5\u05d5, 3",
        "cv, \u0103\u0441, \u04d1\u0441, 2"
    })
    void twoEncodingsOfALetterAreOneLetter(String tag, String other, String usual, int letters) {
        Language language = Language.of(tag);
        List<String> words = Stream.of(other, usual)
                .map(text -> language.normalize(text, 64))
                .toList();
        WordGraph graph = Lists.own(words, language, Rules.CLASSIC.moves(), Budget.UNLIMITED);

        assertThat(graph.size()).isOne();
        assertThat(words).allMatch(word -> language.length(word) == letters && graph.contains(word));
        assertThat(language.isSameWord(words.get(0), words.get(1))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"ps, \u064a, \u06cc", "sd, \u06a9, \u06aa", "ro, s, \u0219", "fr, \u064a, \u06cc", "ar, \u0649, \u064a"
    })
    void lettersThatALanguageTellsApartStayApart(String tag, String one, String other) {
        assertThat(Language.of(tag).isSameWord(one, other)).isFalse();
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
    @ValueSource(strings = {"hi", "fr", "he", "ko-Jamo", "fa", "ro"})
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

        assertThat(WordFlaw.of("क" + "\u0301".repeat(31), hindi, 64)).isNull();
        assertThat(WordFlaw.of("क" + "\u0301".repeat(32), hindi, 1000)).contains("limit of 32");
        assertThat(WordFlaw.of(hindi.normalize("क" + "\u0301\u0316".repeat(500_000), 64), hindi, 64))
                .contains("1000001 characters", "word-length");
        assertThat(WordFlaw.of("कामा", hindi, 2)).isNull();
        assertThat(WordFlaw.of("강", Language.of("ko-Jamo"), 2)).contains("3 letters");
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
