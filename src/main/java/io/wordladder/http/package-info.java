/** What any careful JSON service needs, in one package for each job. None of them knows about ladders. */
@NullMarked
package io.wordladder.http;

import org.jspecify.annotations.NullMarked;
