package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.TopLevel;

/** A package-level function, or the names that one initialiser declares. */
final class Global {
  final TopLevel node;
  final List<Name> names;
  final int iota;

  /** What each name means, once the declaration has been checked. */
  List<Symbol.Declared> symbols = List.of();

  /** The declarations that the initialiser or the function's body mentions. */
  final List<Global> mentions = new ArrayList<>(0);

  boolean started;

  Global(TopLevel node, List<Name> names, int iota) {
    this.node = node;
    this.names = names;
    this.iota = iota;
  }
}
