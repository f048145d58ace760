/** Shares out heap, processor time and patience, so that no request can starve the rest. */
@NullMarked
package io.wordladder.http.admission;

import org.jspecify.annotations.NullMarked;
