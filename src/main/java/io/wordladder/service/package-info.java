/** One method for each operation. It takes a checked question, keeps to the limits, and returns a finished reply. */
@NullMarked
package io.wordladder.service;

import org.jspecify.annotations.NullMarked;
