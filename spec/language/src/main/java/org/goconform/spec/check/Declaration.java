package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A package-level function, or the names that one initialiser declares. */
final class Declaration {
  final Node node;
  final int iota;
  final List<Entity.Global> names = new ArrayList<>(1);

  /** The declarations that the initialiser or the function's body mentions. */
  final List<Declaration> mentions = new ArrayList<>(0);

  boolean started;
  @Nullable Stmt initializer;

  Declaration(Node node, int iota) {
    this.node = node;
    this.iota = iota;
  }
}
