/**
 * What callers send, and how it is checked and normalised. Each field is declared once, with its limits and its
 * OpenAPI text, in the class that the routes which take it share. Any field is null if it was left out or is faulty.
 */
@NullMarked
package io.wordladder.web.request;

import org.jspecify.annotations.NullMarked;
