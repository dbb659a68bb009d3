/**
 * Carries out the {@code //goconform:} comments on a target that compiles Go: each becomes a line
 * of Go that prints what it finds, and that is read back out of the output. The Go behind those
 * lines is in this package's resources.
 */
package org.goconform.spec.directives;
