/** The OpenAPI document and Swagger UI. */
@NullMarked
package io.wordladder.web.openapi;

import org.jspecify.annotations.NullMarked;
