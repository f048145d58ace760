package io.wordladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.web.Reply;
import io.wordladder.web.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DictionaryHttpTest {

    private static RunningService service;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Mine.csv"), "word,rarity\n사랑,1\n사람,4\n바람,1\n람사,1\n사,2\na/b,1\nx\\y,1");
        service = new RunningService("ladder.dictionary-dir=" + folder);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void listsAndMeasuresDictionaries() {
        assertThat(service.get("/dictionaries").json().findValuesAsString("name"))
                .containsExactly("en", "en-us", "mine");
        assertThat(service.get("/dictionaries/MINE").json().at("/lengths/1")).isEqualTo(Reply.parse("""
                        {"length": 2, "wordCount": 4, "edges": 2, "components": 2, "largestComponent": 3, \
                        "isolated": 1}"""));
    }

    @Test
    void listsNeighbors() {
        service.get("/dictionaries/mine/words/사람").is("{'word': '사람', 'rarity': 4, 'neighbors': ['바람', '사랑']}");
        service.get("/dictionaries/mine/words/사람?moves=anagram,add-remove")
                .is("{'word': '사람', 'rarity': 4, 'neighbors': ['람사', '사']}");
        service.get("/dictionaries/mine/words/사랑?maxRarity=3").is("{'word': '사랑', 'rarity': 1, 'neighbors': []}");
        service.get("/dictionaries/mine/words/A%2FB").is("{'word': 'a/b', 'rarity': 1, 'neighbors': []}");
        assertThat(service.get("/dictionaries/mine/words/x%5Cy")
                        .json()
                        .get("word")
                        .asString())
                .isEqualTo("x\\y");
    }

    @Test
    void findsTheLongestLadder() {
        service.get("/dictionaries/mine/longest?length=2")
                .is("{'found': true, 'steps': 2, 'path': ['바람', '사람', '사랑'], 'dictionary': 'mine', "
                        + "'rareWords': ['사람']}");
        service.get("/dictionaries/mine/longest?length=3")
                .is("{'found': true, 'steps': 0, 'path': ['a/b'], 'dictionary': 'mine', 'rareWords': []}");
    }

    @Test
    void whatIsNotThereIsA404() {
        service.get("/dictionaries/klingon/puzzle").isRefused(404, "NOT_FOUND", "klingon", "en, en-us, mine");
        service.get("/dictionaries/mine/words/cold").isRefused(404, "NOT_FOUND", "cold");
        service.get("/dictionaries/mine/longest?length=9").isRefused(404, "NOT_FOUND", "length 9");
    }

    @Test
    void aFixedEndSetsThePuzzlesLength() {
        service.get("/dictionaries/mine/puzzle?target=사랑&length=4&steps=2&maxRarity=4&seed=x")
                .is("{'begin': '바람', 'target': '사랑', 'steps': 2, 'path': ['바람', '사람', '사랑'], "
                        + "'count': '1', 'seed': 'x', 'clues': {}}");
        service.get("/dictionaries/mine/puzzle?target=사랑&steps=2").isRefused(422, "NO_SUCH_PUZZLE", "maxRarity 3");
        service.get("/dictionaries/mine/puzzle?target=zz").isRefused(422, "NO_SUCH_PUZZLE", "'zz' is not in");
        service.get("/dictionaries/en/puzzle?begin=cold&target=warm").isInvalid("target", "begin");
    }

    @Test
    void aDrawnSeedIsReturnedAndNotCached() {
        Reply drawn = service.get("/dictionaries/en/puzzle");

        assertThat(drawn.header("Cache-Control")).isEqualTo("no-store");
        assertThat(drawn.header("ETag")).isNull();
        assertThat(service.get("/dictionaries/en/puzzle?seed="
                                + drawn.json().get("seed").asString())
                        .text())
                .isEqualTo(drawn.text());
    }

    @Test
    void aFaultyQueryIsA400WhateverItsPathNames() {
        for (String path : List.of("en/words/cold", "en/words/zzzzz", "klingon/words/cold")) {
            assertThat(service.get("/dictionaries/" + path + "?moves=foo&maxRarity=9")
                            .isInvalid()
                            .findValuesAsString("field"))
                    .containsExactly("maxRarity", "moves[0]");
            service.get("/dictionaries/" + path + "?moves=foo").isInvalid("moves[0]");
        }
        service.get("/dictionaries/klingon/puzzle?begin=a&target=b").isInvalid("target");
        service.get("/dictionaries/klingon/longest").isInvalid("length");
    }
}
