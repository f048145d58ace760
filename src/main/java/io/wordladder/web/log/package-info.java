/** The log lines about requests. */
@NullMarked
package io.wordladder.web.log;

import org.jspecify.annotations.NullMarked;
