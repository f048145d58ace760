/** Spelling lessons: ladders that end in a class's own words, and the page on which a teacher makes them. */
@NullMarked
package io.wordladder.lesson;

import org.jspecify.annotations.NullMarked;
