/** Words, moves, the word graph and the one search, with no framework. */
@NullMarked
package io.wordladder.engine;

import org.jspecify.annotations.NullMarked;
