/** The named lists and their statistics. */
@NullMarked
package io.wordladder.dictionary;

import org.jspecify.annotations.NullMarked;
