package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** A package-level function, method or type, or the names that one initialiser declares. */
final class Global {
  final TopLevel node;
  final List<Name> names;
  final int iota;

  /** What each name means, once the declaration has been checked. */
  List<Symbol.Declared> symbols = List.of();

  /** The declarations that the initialiser or the function's body mentions. */
  final List<Global> mentions = new ArrayList<>(0);

  /** The names that a function or a method gives its type parameters. */
  List<Symbol.TypeName> typeNames = List.of();

  /** Of a function or a method, once it is checked. */
  @Nullable FuncType signature;

  @Nullable Type receiver;
  boolean started;
  boolean bodyChecked;

  Global(TopLevel node, List<Name> names, int iota) {
    this.node = node;
    this.names = names;
    this.iota = iota;
  }
}
