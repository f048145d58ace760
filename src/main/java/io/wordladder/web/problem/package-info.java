/** Turns every refusal and failure into a problem detail. */
@NullMarked
package io.wordladder.web.problem;

import org.jspecify.annotations.NullMarked;
