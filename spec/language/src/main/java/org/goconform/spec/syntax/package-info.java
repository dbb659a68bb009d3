/** The untyped syntax tree of the Go subset. */
package org.goconform.spec.syntax;
