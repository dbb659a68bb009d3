package org.goconform.spec.syntax;

import java.util.function.Function;

/** What can stand outside all functions. */
public sealed interface TopLevel extends Node permits FunctionDeclaration, Declaration {
  /** What the one of the two that fits makes of this. */
  <R> R match(Function<FunctionDeclaration, R> function, Function<Declaration, R> other);
}
