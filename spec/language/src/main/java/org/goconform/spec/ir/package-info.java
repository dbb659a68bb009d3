/**
 * A program after type checking, as the evaluator reads it. Names are resolved, constants are
 * folded, and every implicit step is written out: conversions to interfaces, indirections, variadic
 * slices.
 *
 * <p>Each node states its parts once, and {@link org.goconform.spec.ir.IrWalk} follows them. Code
 * that treats kinds of node differently implements a visitor. No visitor has a default method, so
 * the compiler lists every place that has to learn of a kind.
 */
package org.goconform.spec.ir;
