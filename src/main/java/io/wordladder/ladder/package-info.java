/** {@code POST /ladder} and its views. */
@NullMarked
package io.wordladder.ladder;

import org.jspecify.annotations.NullMarked;
