/** Says how long a reply may be kept, and answers conditional requests. */
@NullMarked
package io.wordladder.http.caching;

import org.jspecify.annotations.NullMarked;
