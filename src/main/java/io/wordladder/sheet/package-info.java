/** The printed page that worksheets and lessons share. Its template, style and fixed text are resources in sheet/. */
@NullMarked
package io.wordladder.sheet;

import org.jspecify.annotations.NullMarked;
