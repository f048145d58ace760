/** The finished answers that the services return and callers get, with their OpenAPI text. All are immutable. */
@NullMarked
package io.wordladder.reply;

import org.jspecify.annotations.NullMarked;
