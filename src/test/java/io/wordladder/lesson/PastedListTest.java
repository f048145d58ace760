package io.wordladder.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedListTest {
    private static PastedList read(String text) {
        return PastedList.read(text, Set.of("a", "i", "or", "my")::contains);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rain train play",
                "‘rain’, 'train' ¿play?",
                "Week 3 Spelling Words\nrain… train play",
                "Spelling words: rain train play",
                "Spelling List\ni. rain ii. train iii) play",
                "rain, train, Bonus:\nplay",
                "rain,train;play",
                "1. rain\r\n2. train\r\n\r\n3. play\r\n",
                "1)rain 2)train (3) play",
                "1\train\n2\ttrain\n#3 play",
                "• rain\n•train\n\uf0b7\tplay",
                "- rain\n* train\n– play",
                "a) rain\nb. train\no\tplay",
                "☐ rain ▪ train ✓ play",
                "Week 3\nrain\ntrain\nplay",
                "Spelling words for Room 12:\nrain, train, play.",
                "List #4: \"rain\", “train”, play*",
                "rain\u00a0train\u3000play",
                "Second Grade Spelling List\nrain\ntrain\nplay",
                "Words with ai, ay\nrain\ntrain\nplay",
                "-ain\nrain\ntrain\nay\nplay",
                "rain train Challenge Words: play",
                "rain (not reign)\ntrain [review]\nplay",
                "rain\ntrain\nplay\nWe will take the test on Friday, May 2.",
                "rain – water from the sky\ntrain = a row of cars\nplay / to have fun",
                "1. rain: It is wet.\n2. train\tThe train is late.\n3. play",
                "Homophones\nrain, train, play\nTest: Fri. (8/29)"
            })
    void aListIsReadAsItIsPasted(String pasted) {
        assertThat(read(pasted).words()).containsExactly("rain", "train", "play");
    }

    @Test
    void wordsThatLookLikeNumberingOrAHeadingStay() {
        assertThat(read("1. week 2. a\nI\nset\ndon't x-ray\nlist\n3\tspelling\ndogs', or.")
                        .words())
                .containsExactly("week", "a", "I", "set", "don't", "x-ray", "list", "spelling", "dogs'", "or");
        assertThat(read("the and of to this list").words()).hasSize(6);
    }

    @Test
    void aListMayStandInsideASentence() {
        assertThat(read("3rd May | Words with the long sound that is spelt with ai. | rain tail sail train main pain")
                        .words())
                .hasSize(6)
                .startsWith("rain");
        assertThat(read("Please learn these: rain, tail, train and play. Then these: gym, myth")
                        .words())
                .contains("rain", "tail", "gym", "myth")
                .doesNotContain("Please", "Then");
        assertThat(read("Learn these: rain, tail, sail, train and play.").words())
                .containsExactly("rain", "tail", "sail", "train", "play");
    }

    @Test
    void whatIsPassedOverIsGivenAsItWasTyped() {
        assertThat(read("Week 3: Long A\n1. rain (not reign)\n2. train\n3. play\nTest on Friday!")
                        .ignored())
                .containsExactly("Week 3: Long A", "(not reign)", "Test on Friday!");
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "rain", "Week", "the", "ai", "-at", "don't", "1.", "a)", " ", "  ", "\n", "\t", ":", ",", " – ",
                        "(", ")", ". ", "ข้าว", "'")
                .list()
                .ofMaxSize(30)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "34", tries = 3000)
    void eachLetterIsTakenOrSaidToBePassedOver(@ForAll("texts") String text) {
        PastedList list = read(text);
        assertThat(letters(String.join("", list.words()) + String.join("", list.ignored())))
                .isEqualTo(letters(text));
    }

    private static int[] letters(String text) {
        return text.codePoints().filter(Character::isLetter).sorted().toArray();
    }
}
