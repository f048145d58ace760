/** What all routes share: caching, cross-origin requests, metrics and the limits on replies. */
@NullMarked
package io.wordladder.web;

import org.jspecify.annotations.NullMarked;
