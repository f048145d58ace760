/** Four textbook searches, written to be read, that count their own work. */
@NullMarked
package io.wordladder.engine.explain;

import org.jspecify.annotations.NullMarked;
