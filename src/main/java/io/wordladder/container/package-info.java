/** What the service does for its container: choosing how to start, and telling the health check where to ask. */
@NullMarked
package io.wordladder.container;

import org.jspecify.annotations.NullMarked;
