/** What goes out with a reply: problem details for errors, and the headers for caches and for CORS. */
@NullMarked
package io.wordladder.http.output;

import org.jspecify.annotations.NullMarked;
