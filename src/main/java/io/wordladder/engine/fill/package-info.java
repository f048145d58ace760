/** Fills in a ladder of a fixed number of rungs, by depth-first search. */
@NullMarked
package io.wordladder.engine.fill;

import org.jspecify.annotations.NullMarked;
