/** Reads word files. */
@NullMarked
package io.wordladder.dictionary.file;

import org.jspecify.annotations.NullMarked;
