package io.wordladder.dictionary;

import java.util.List;

/**
 * Words of the request that were passed over.
 *
 * @param words One word, or the two ends of a pair.
 * @param detail Why, in one sentence for a person.
 */
public record Unused(List<String> words, String detail) {}
