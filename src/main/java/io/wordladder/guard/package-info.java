/** What every layer uses to stop work safely: the budget, collections that charge it, and refusals. */
@NullMarked
package io.wordladder.guard;

import org.jspecify.annotations.NullMarked;
