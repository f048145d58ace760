/** Turns every failure into a problem detail. */
@NullMarked
package io.wordladder.web.errors;

import org.jspecify.annotations.NullMarked;
