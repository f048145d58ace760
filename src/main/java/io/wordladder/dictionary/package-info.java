/** The named lists, their routes, and the request fields that choose a list. */
@NullMarked
package io.wordladder.dictionary;

import org.jspecify.annotations.NullMarked;
