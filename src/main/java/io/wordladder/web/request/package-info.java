/** What callers send, and how it is parsed, checked and normalised. */
@NullMarked
package io.wordladder.web.request;

import org.jspecify.annotations.NullMarked;
