/** What any careful JSON service needs: admission, strict input, problem details, CORS and caching. No ladders. */
@NullMarked
package io.wordladder.http;

import org.jspecify.annotations.NullMarked;
