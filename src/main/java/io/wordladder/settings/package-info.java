/** What an operator can set. */
@NullMarked
package io.wordladder.settings;

import org.jspecify.annotations.NullMarked;
