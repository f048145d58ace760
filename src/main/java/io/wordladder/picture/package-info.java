/** Lays out shortest ladders and draws them as SVG. */
@NullMarked
package io.wordladder.picture;

import org.jspecify.annotations.NullMarked;
