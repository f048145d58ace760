/** Lays out shortest ladders and draws them as SVG. */
@NullMarked
package io.wordladder.ladder.picture;

import org.jspecify.annotations.NullMarked;
