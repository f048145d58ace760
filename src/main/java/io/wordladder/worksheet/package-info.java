/** Writes puzzles as a page to print. */
@NullMarked
package io.wordladder.worksheet;

import org.jspecify.annotations.NullMarked;
