package org.goconform.properties.rules.methods;

import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Script;

/** The ways from a variable to a method that prints it, and whether they copy it on the way. */
enum Binding {
  VALUE(true),
  VALUE_BEHIND_POINTER(true),
  ADDRESS(false),
  POINTER(false),
  VALUE_IN_INTERFACE(true),
  POINTER_IN_INTERFACE(false);

  private final boolean copies;

  Binding(boolean copies) {
    this.copies = copies;
  }

  /**
   * Puts the method into a statement, in place of {@code $1}. Then overwrites the variable, and
   * turns any pointer or interface that led to it elsewhere.
   *
   * @return the line that a later call of the method prints
   */
  String bindThenChange(Script go, GoType type, Home home, String statement) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);
    boolean byPointer = this == ADDRESS || this == POINTER;
    if (byPointer) {
      Methods.peek(go, type);
    } else {
      Methods.look(go, type);
    }
    String operand =
        switch (this) {
          case VALUE, ADDRESS -> x;
          case VALUE_BEHIND_POINTER, POINTER -> via(go, "*T", "&" + x);
          case VALUE_IN_INTERFACE -> via(Methods.looker(go), "Looker", "Looker(" + x + ")");
          case POINTER_IN_INTERFACE -> via(Methods.looker(go), "Looker", "Looker(&" + x + ")");
        };
    go.then(statement, operand + (byPointer ? ".peek" : ".look")).then(type.overwrite(x, changed));
    if (!operand.equals(x)) {
      go.then(go.oneOf("", "via = nil", "via = new(T)"));
    }
    return type.shown(copies ? old : changed);
  }

  private static String via(Script go, String type, String value) {
    go.let("via", type, value);
    return "via";
  }
}
