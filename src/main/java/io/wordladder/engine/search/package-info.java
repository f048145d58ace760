/** The bidirectional breadth-first search, and the views of its result. */
@NullMarked
package io.wordladder.engine.search;

import org.jspecify.annotations.NullMarked;
