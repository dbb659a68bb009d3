package org.goconform.spec.check;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** The names that Go declares itself. */
final class Universe {
  private static final Map<String, Symbol> NAMES = new HashMap<>();

  static final Symbol ANY = type("any", InterfaceType.ANY);

  static {
    for (Basic basic : Basic.values()) {
      type(basic.toString(), basic);
    }
    type("byte", Basic.UINT8);
    type("rune", Basic.INT32);
    type("error", Named.ERROR);
    type("comparable", Named.COMPARABLE);
    for (boolean truth : List.of(false, true)) {
      Name name = Build.name(Boolean.toString(truth));
      NAMES.put(
          name.text(), new Symbol.Const(name, false, Basic.BOOL, true, new Constant.Truth(truth)));
    }
    for (Predeclared predeclared : EnumSet.range(Predeclared.NIL, Predeclared.RECOVER)) {
      NAMES.put(predeclared.toString(), predeclared);
    }
  }

  private Universe() {}

  static @Nullable Symbol find(String name) {
    return NAMES.get(name);
  }

  private static Symbol type(String name, Type type) {
    Symbol symbol = new Symbol.TypeName(Build.name(name), false, type);
    NAMES.put(name, symbol);
    return symbol;
  }
}
