/**
 * Declares the two annotations of JSpecify that Arsis uses, so that its build fetches nothing.
 * Kotlin and checkers know them by name. These classes are in no package that is shipped.
 */
package org.jspecify.annotations;
