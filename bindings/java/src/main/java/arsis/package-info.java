/**
 * Syllables, vowel lengths and metre of Ancient Greek. Begin with {@link arsis.Arsis}.
 *
 * <p>Offsets count UTF-16 units, as those of {@link java.lang.String} do. Every class is immutable
 * or safe to share among threads. The constants of each enum stand in the order of the C ABI's
 * numbers. Nothing is null unless its type says so. Results and options are equal if all that they
 * tell is equal.
 */
@NullMarked package arsis;

import org.jspecify.annotations.NullMarked;
