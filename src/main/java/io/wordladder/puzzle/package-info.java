/** Single puzzles, series of puzzles, and their worksheet. */
@NullMarked
package io.wordladder.puzzle;

import org.jspecify.annotations.NullMarked;
