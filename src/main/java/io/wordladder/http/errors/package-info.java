/** Sends every error as a problem detail. */
@NullMarked
package io.wordladder.http.errors;

import org.jspecify.annotations.NullMarked;
