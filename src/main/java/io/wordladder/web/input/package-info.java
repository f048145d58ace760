/** Has Jackson read a body or a query string into a request object, and note every faulty field. */
@NullMarked
package io.wordladder.web.input;

import org.jspecify.annotations.NullMarked;
