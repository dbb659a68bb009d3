package org.goconform.spec.check;

import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** What a name stands for. */
sealed interface Entity {
  /** A constant. */
  record Const(Type type, boolean untyped, Constant value) implements Entity {}

  /** A defined type, an alias or a predeclared type. */
  record TypeName(Type type) implements Entity {}

  /** A declared function. */
  record Func(Function function) implements Entity {}

  /** A built-in function, {@code nil} or {@code iota}. */
  record Predeclared(String name) implements Entity {}

  /** A variable. */
  final class Var implements Entity {
    final Node name;
    final Variable variable;

    /** The function that declares it, or null for a global. */
    final @Nullable Frame owner;

    boolean used;

    Var(Node name, Variable variable, @Nullable Frame owner) {
      this.name = name;
      this.variable = variable;
      this.owner = owner;
    }
  }

  /** A package-level name, whose declaration is checked when it is first needed. */
  final class Global implements Entity {
    final Node name;
    final Declaration declaration;
    @Nullable Entity meaning;

    Global(Node name, Declaration declaration) {
      this.name = name;
      this.declaration = declaration;
    }
  }
}
