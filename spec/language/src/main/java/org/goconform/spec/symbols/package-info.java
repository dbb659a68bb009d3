/**
 * What the checker finds out about a tree: what each name means, and the type of each expression.
 */
package org.goconform.spec.symbols;
