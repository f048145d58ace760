/**
 * Turns a request into a question: its words are normalised, its defaults filled in, and its list is chosen. This makes
 * the checks that Bean Validation cannot, because they need a setting, a dictionary or a second field. A faulty field is
 * noted and given a harmless value, so that all faults can be refused together.
 */
@NullMarked
package io.wordladder.service.question;

import org.jspecify.annotations.NullMarked;
