/** Decides which requests may use the heap and the cores, and for how long. */
@NullMarked
package io.wordladder.http.admission;

import org.jspecify.annotations.NullMarked;
