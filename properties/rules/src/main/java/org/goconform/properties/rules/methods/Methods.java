package org.goconform.properties.rules.methods;

import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Script;

/** The methods that properties give to a type named {@code T}. */
final class Methods {
  private Methods() {}

  /** Declares {@code look}, which prints its value receiver and then overwrites it. */
  static void look(Script go, GoType type) {
    go.function(
        "func (r T) look() {\n$1\n$2\n}",
        go.use(type).printing("r"),
        type.overwrite("r", go.tag()));
  }

  /** Declares {@code peek}, which prints what its receiver points to. */
  static void peek(Script go, GoType type) {
    go.function("func (r *T) peek() {\n$1\n}", go.use(type).printing("*r"));
  }

  /** Declares {@code set}, which stores through its receiver, and gives the tag that it stores. */
  static int set(Script go, GoType type) {
    int tag = go.tag();
    go.function("func (r *T) set() {\n$1\n}", go.use(type).overwrite("(*r)", tag));
    return tag;
  }

  /** Declares {@code Looker}, the interface that has just {@code look}. */
  static Script looker(Script go) {
    return go.declare("type Looker interface{ look() }");
  }

  /** Prints whether a value in an interface has a type, by any form that does not panic. */
  static void printWhetherIs(Script go, String value, String type) {
    go.then(
        go.oneOf(
            "{\n_, ok := $1.($2)\nprintln(ok)\n}",
            "{\nvar held, ok = $1.($2)\n_ = held\nprintln(ok)\n}",
            "switch $1.(type) {\ncase $2:\nprintln(true)\ndefault:\nprintln(false)\n}"),
        value,
        type);
  }
}
