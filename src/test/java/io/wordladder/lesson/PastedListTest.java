package io.wordladder.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedListTest {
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
                "rain\u00a0train\u3000play"
            })
    void aListIsReadAsItIsPasted(String pasted) {
        assertThat(PastedList.words(pasted)).containsExactly("rain", "train", "play");
    }

    @Test
    void wordsThatLookLikeNumberingOrAHeadingStay() {
        assertThat(PastedList.words("1. week 2. a\nI\nset\ndon't x-ray 4th\nset list\n3\tweek\nspelling\ndogs', a."))
                .containsExactly(
                        "week",
                        "a",
                        "I",
                        "set",
                        "don't",
                        "x-ray",
                        "4th",
                        "set",
                        "list",
                        "week",
                        "spelling",
                        "dogs'",
                        "a");
    }
}
