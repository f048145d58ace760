/** The values that go into the engine and come out of it, and the exceptions that it throws. */
@NullMarked
package io.wordladder.engine.model;

import org.jspecify.annotations.NullMarked;
