/** Reads Go source into a syntax tree. */
package org.goconform.spec.parse;
