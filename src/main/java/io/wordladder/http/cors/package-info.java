/** Lets the pages of chosen origins call the service. */
@NullMarked
package io.wordladder.http.cors;

import org.jspecify.annotations.NullMarked;
