/** The controllers and the OpenAPI document. A method validates its request, calls a service, and returns the reply. */
@NullMarked
package io.wordladder.web;

import org.jspecify.annotations.NullMarked;
