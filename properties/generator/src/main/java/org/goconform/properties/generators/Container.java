package org.goconform.properties.generators;

import org.goconform.properties.kit.Go;

/**
 * A value inside a container, inside another, and so on.
 *
 * @param value an expression that builds it all
 * @param path a template from the outermost container to the value
 */
public record Container(String type, String value, String path) {
  /** The containers that can hold a pointer. */
  public enum Kind {
    SLICE,
    ARRAY,
    MAP_BY_INT,
    MAP_BY_STRING,
    STRUCT,
    POINTER,
    CLOSURE,
    INTERFACE
  }

  /** The value itself, in no container yet. */
  public static Container of(GoType type, int tag) {
    return new Container(type.toString(), type.typed(tag), "$1");
  }

  /** This in one more container. */
  public Container in(Kind kind, Script go) {
    Dice dice = go.dice();
    return switch (kind) {
      case SLICE -> indexed("[]" + type, dice.below(4));
      case ARRAY -> indexed("[4]" + type, dice.below(4));
      case MAP_BY_INT -> indexed("map[int]" + type, dice.below(4));
      case MAP_BY_STRING -> indexed("map[string]" + type, "\"k\"");
      case STRUCT -> {
        String struct = go.name("Box");
        go.declare(
            "type $1 struct {\npad $2\nv $3\n}",
            struct,
            dice.pick("byte", "int64", "[33]int32", "[70]int32"),
            type);
        yield around("*" + struct, "&$1{v: $2}", struct, "$1.v");
      }
      case POINTER -> {
        String function = go.name("hold");
        go.declare("func $1(v $2) *$2 { return &v }", function, type);
        yield around("*" + type, "$1($2)", function, "(*$1)");
      }
      case CLOSURE -> {
        String function = go.name("capture");
        go.declare("func $1(v $2) func() $2 { return func() $2 { return v } }", function, type);
        yield around("func() " + type, "$1($2)", function, "$1()");
      }
      case INTERFACE -> around("interface{}", "$1($2)", "interface{}", "$1.(" + type + ")");
    };
  }

  /** The expression that reaches the value from a variable. */
  public String from(String variable) {
    return Go.text(path, variable);
  }

  private Container indexed(String outer, Object index) {
    return around(outer, "$1{" + index + ": $2}", outer, "$1[" + index + "]");
  }

  private Container around(String outer, String build, String builder, String step) {
    return new Container(outer, Go.text(build, builder, value), Go.text(path, step));
  }
}
