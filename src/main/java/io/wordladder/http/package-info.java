/** What any careful JSON service needs. Nothing here or below knows of ladders, or of any route or field by name. */
@NullMarked
package io.wordladder.http;

import org.jspecify.annotations.NullMarked;
