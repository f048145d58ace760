/** Shares the cores and the heap among requests. docs/architecture.md states the rule. */
@NullMarked
package io.wordladder.web.admission;

import org.jspecify.annotations.NullMarked;
