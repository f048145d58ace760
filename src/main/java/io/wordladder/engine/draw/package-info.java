/** Draws puzzles from a word graph. A seed gives the same puzzle in every release. */
@NullMarked
package io.wordladder.engine.draw;

import org.jspecify.annotations.NullMarked;
