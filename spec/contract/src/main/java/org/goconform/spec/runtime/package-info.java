/**
 * What the evaluator asks of a driven target: every operation on strings, slices, maps, arrays,
 * structs, pointers, channels and interfaces. A Java string here always holds one {@code char} for
 * each byte. An index is passed as 64 bits, where an unsigned one above the signed range is
 * negative, and so out of range as well.
 */
package org.goconform.spec.runtime;
