/** Numbers the words of a list, and finds each word's neighbours: by its groups, or from storage. */
@NullMarked
package io.wordladder.engine.index;

import org.jspecify.annotations.NullMarked;
