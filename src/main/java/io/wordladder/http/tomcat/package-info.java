/** Adjusts how Tomcat keeps connections, and which URLs it takes. */
@NullMarked
package io.wordladder.http.tomcat;

import org.jspecify.annotations.NullMarked;
