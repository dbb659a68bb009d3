/**
 * A program after type checking, as the evaluator reads it. Names are resolved, constants are
 * folded, and every implicit step is written out: conversions to interfaces, indirections, variadic
 * slices.
 */
package org.goconform.spec.ir;
