/**
 * The controllers, their requests and the OpenAPI document. A request's field is declared once, with its limits and its
 * default, and its Javadoc is its text in that document. Any field is null if it was left out or is faulty.
 */
@NullMarked
package io.wordladder.web;

import org.jspecify.annotations.NullMarked;
