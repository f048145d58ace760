/** Wording that several features share. */
@NullMarked
package io.wordladder.text;

import org.jspecify.annotations.NullMarked;
