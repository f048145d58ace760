/** Reads JSON bodies and query strings strictly, into plain classes, and collects what is wrong with their fields. */
@NullMarked
package io.wordladder.http.input;

import org.jspecify.annotations.NullMarked;
