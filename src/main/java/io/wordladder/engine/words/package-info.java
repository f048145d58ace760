/** Words, lists of words, letters and moves. Only this package decides what a letter is. */
@NullMarked
package io.wordladder.engine.words;

import org.jspecify.annotations.NullMarked;
