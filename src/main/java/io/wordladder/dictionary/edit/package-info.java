/** Applies an editor's spelling checker and corrections to a list while it loads. */
@NullMarked
package io.wordladder.dictionary.edit;

import org.jspecify.annotations.NullMarked;
