/** Writes a syntax tree as Go source, laid out as gofmt would. */
package org.goconform.spec.print;
