/** What the servlet API cannot do: making room for new connections, and noticing that a caller has gone. */
@NullMarked
package io.wordladder.web.tomcat;

import org.jspecify.annotations.NullMarked;
