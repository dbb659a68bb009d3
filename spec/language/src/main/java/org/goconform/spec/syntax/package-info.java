/** The syntax tree of the Go subset: one record for each kind of node, with named parts. */
package org.goconform.spec.syntax;
