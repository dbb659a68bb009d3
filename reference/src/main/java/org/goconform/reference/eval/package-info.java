/**
 * The evaluator: control flow, calls and arithmetic. It turns a checked program into closures once,
 * and sends every operation on data to a {@link org.goconform.spec.runtime.GoRuntime}.
 */
package org.goconform.reference.eval;
