package org.goconform.properties.generators;

import org.goconform.properties.kit.Go;

/** Where a variable lies. Each of these is addressable. */
public enum Home {
  VARIABLE("", "", ""),
  FIELD("struct{ pad byte; f $1 }", "$1{f: $2}", "$1.f"),
  ARRAY_ELEMENT("[3]$1", "$1{1: $2}", "$1[$2]"),
  SLICE_ELEMENT("[]$1", "$1{1: $2}", "$1[$2]"),
  BEHIND_POINTER("*$1", "&(&struct{ f $3 }{$2}).f", "(*$1)"),
  FIELD_BEHIND_POINTER("*struct{ pad int64; f $1 }", "&struct{ pad int64; f $3 }{f: $2}", "$1.f"),
  FIELD_OF_ELEMENT("[]struct{ f $1; pad byte }", "$1{1: {f: $2}}", "$1[$2].f"),
  ELEMENT_IN_MAP("map[int][]$1", "$1{7: {1: $2}}", "$1[7][$2]");

  private final String holderType;
  private final String holderValue;
  private final String path;

  Home(String holderType, String holderValue, String path) {
    this.holderType = holderType;
    this.holderValue = holderValue;
    this.path = path;
  }

  /** Declares a variable that holds the value of a tag, and gives the expression for it. */
  public String declare(Script go, GoType type, int tag) {
    String name = go.name("x");
    if (this == VARIABLE) {
      go.let(name, type, tag);
      return name;
    }
    String holder = Go.text(holderType, go.use(type));
    go.let(name, holder, holderValue, holder, type.literal(tag), type);
    return Go.text(path, name, path.contains("$2") ? go.operand(1) : "");
  }
}
