/** What every layer uses to stop work safely: the budget, refusals and their codes. */
@NullMarked
package io.wordladder.guard;

import org.jspecify.annotations.NullMarked;
