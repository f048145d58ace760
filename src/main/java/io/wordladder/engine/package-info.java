/** The door to the engine: {@link io.wordladder.engine.Lexicon}, and the objects that it hands out. */
@NullMarked
package io.wordladder.engine;

import org.jspecify.annotations.NullMarked;
