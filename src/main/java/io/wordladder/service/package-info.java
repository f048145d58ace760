/**
 * One method for each operation. It takes a request with the faults that have been found in it so far, and returns a
 * finished, immutable reply. The Javadoc of a reply, and of the records in it, is its text in the OpenAPI document.
 */
@NullMarked
package io.wordladder.service;

import org.jspecify.annotations.NullMarked;
