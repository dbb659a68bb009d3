/**
 * The evaluator. It compiles a checked program into closures once. They do control flow, calls and
 * arithmetic, and send every operation on data to a {@link org.goconform.spec.runtime.GoRuntime}.
 */
package org.goconform.reference.eval;
