package io.wordladder.dictionary.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AffixFileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        FORBIDDENWORD !;NEEDAFFIX ?                          | cat/S;cqt/!;cot/?S
        FLAG long;FORBIDDENWORD Fw;ONLYINCOMPOUND Cx         | cat/wFxC;cqt/AaFw;cot/Cx\tpo:noun
        FLAG num;PSEUDOROOT 12                               | cat/1,2,112;cot/3,12
        AF 2;AF S;AF S! # 2;FORBIDDENWORD !                  | cat/1;cqt/2
        FORBIDDENWORD !;# NEEDAFFIX S                        | Cat/!;cat/S
        """)
    void anEntryThatIsNoWordByItselfIsNotListed(String aff, String entries) {
        assertThat(words(
                        aff.replace(';', '\n'),
                        ("3;" + entries).replace(';', '\n').getBytes(UTF_8)))
                .containsOnlyKeys("cat");
    }

    @ParameterizedTest
    @CsvSource({
        "ISO8859-2, ISO-8859-2, żółw",
        "KOI8-R, KOI8-R, кот",
        "microsoft-cp1251, windows-1251, кот",
        "TIS620-2533, TIS-620, แมว",
        "ISO8859-2, UTF-8, żółw",
        "NONSENSE, UTF-8, żółw"
    })
    void aDicIsDecodedAsItsAffSaysUnlessItIsUtf8(String declared, String actual, String word) {
        assertThat(words("# a comment\nSET " + declared, ("1\n" + word + "/A").getBytes(Charset.forName(actual))))
                .containsOnlyKeys(word);
    }

    private static Map<String, Integer> words(String aff, byte[] dic) {
        return WordFile.read(
                        TextFile.decode("list.dic", dic, new AffixFile(aff.getBytes(UTF_8)), 64),
                        Samples.NO_SETTINGS,
                        false,
                        word -> true)
                .rarities();
    }
}
