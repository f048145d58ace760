/**
 * What callers send, as immutable records. Any field is null if it was left out or is faulty. A field's Javadoc is its
 * text in the OpenAPI document. Fields that several requests share are described once, in an interface.
 */
@NullMarked
package io.wordladder.service.request;

import org.jspecify.annotations.NullMarked;
