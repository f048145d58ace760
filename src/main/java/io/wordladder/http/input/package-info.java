/** Reads a JSON body or a query string into a request record, and names every faulty field. */
@NullMarked
package io.wordladder.http.input;

import org.jspecify.annotations.NullMarked;
