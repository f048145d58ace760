/** The controllers, and the set-up of Spring MVC and OpenAPI around them. */
@NullMarked
package io.wordladder.web;

import org.jspecify.annotations.NullMarked;
