package org.goconform.spec.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.jspecify.annotations.Nullable;

/** The names that one block declares. */
final class Scope {
  static final Scope UNIVERSE = universe();

  private final @Nullable Scope parent;
  private final Map<String, Entity> names = new HashMap<>();

  Scope(@Nullable Scope parent) {
    this.parent = parent;
  }

  Scope parent() {
    return Objects.requireNonNull(parent);
  }

  @Nullable Entity own(String name) {
    return names.get(name);
  }

  @Nullable Entity find(String name) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      Entity entity = scope.names.get(name);
      if (entity != null) {
        return entity;
      }
    }
    return null;
  }

  /** Adds a name, and tells whether it was new here. */
  boolean add(String name, Entity entity) {
    return names.putIfAbsent(name, entity) == null;
  }

  private static Scope universe() {
    Scope scope = new Scope(null);
    for (Basic basic : Basic.values()) {
      scope.add(basic.toString(), new Entity.TypeName(basic));
    }
    scope.add("byte", new Entity.TypeName(Basic.UINT8));
    scope.add("rune", new Entity.TypeName(Basic.INT32));
    scope.add("any", new Entity.TypeName(InterfaceType.ANY));
    scope.add("error", new Entity.TypeName(InterfaceType.ERROR));
    scope.add("true", new Entity.Const(Basic.BOOL, true, new Constant.Truth(true)));
    scope.add("false", new Entity.Const(Basic.BOOL, true, new Constant.Truth(false)));
    String predeclared =
        "nil iota append cap clear close complex copy delete imag len make max min new panic"
            + " print println real recover";
    for (String name : predeclared.split(" ", -1)) {
      scope.add(name, new Entity.Predeclared(name));
    }
    return scope;
  }
}
