/** Reads word files, holds the named lists, and makes their statistics and puzzles. */
@NullMarked
package io.wordladder.dictionary;

import org.jspecify.annotations.NullMarked;
