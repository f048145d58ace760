/** What a word, a letter and a move are. No other package takes a word's text apart into letters. */
@NullMarked
package io.wordladder.words;

import org.jspecify.annotations.NullMarked;
