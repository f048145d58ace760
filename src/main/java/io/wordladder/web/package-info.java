/** The controllers and the OpenAPI document. A controller method is one call to one service. */
@NullMarked
package io.wordladder.web;

import org.jspecify.annotations.NullMarked;
