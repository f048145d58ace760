package io.wordladder.dictionary;

import io.wordladder.engine.words.Language;
import java.util.function.Supplier;

/**
 * What is known of a dictionary without indexing it.
 *
 * @param sha256 the hash of the lines {@code word,rarity}, in alphabetical order
 * @param dictionary gives the dictionary, and indexes it first if nobody has asked for it yet
 */
public record Listing(String name, int wordCount, String sha256, Language language, Supplier<Dictionary> dictionary) {}
