/** Writes the log's lines about requests. */
@NullMarked
package io.wordladder.http.log;

import org.jspecify.annotations.NullMarked;
