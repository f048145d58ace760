/** What callers get back, kept within the limits on a reply's size. */
@NullMarked
package io.wordladder.web.reply;

import org.jspecify.annotations.NullMarked;
