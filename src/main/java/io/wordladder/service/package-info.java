/** The stateless bean that answers questions, with its settings and refusals. */
@NullMarked
package io.wordladder.service;

import org.jspecify.annotations.NullMarked;
