/** Starts the service. */
@NullMarked
package io.wordladder;

import org.jspecify.annotations.NullMarked;
