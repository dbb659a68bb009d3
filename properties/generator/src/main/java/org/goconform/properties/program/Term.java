package org.goconform.properties.program;

import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;

/** An expression that can be assigned to its type. */
record Term(String text, Type type, Form form, Belief belief) {
  /** What it takes to use the text elsewhere. */
  enum Form {
    /** It has the type, and can be indexed. */
    PRIMARY,
    /** It has the type, and needs parentheses as an operand. */
    COMPOUND,
    /** It is a constant, nil, or a value on its way into an interface. */
    LOOSE
  }

  static Term primary(String text, Type type, Belief belief) {
    return new Term(text, type, Form.PRIMARY, belief);
  }

  static Term compound(String text, Type type) {
    return new Term(text, type, Form.COMPOUND, Belief.FULL);
  }

  static Term loose(String text, Type type, Belief belief) {
    return new Term(text, type, Form.LOOSE, belief);
  }

  static String convert(Type type, String text) {
    boolean ambiguous = type instanceof PointerType || type instanceof FuncType;
    return (ambiguous ? "(" + type + ")" : type) + "(" + text + ")";
  }

  /** Text that can stand in the header of a statement, where a brace would open the body. */
  static String header(String text) {
    return text.contains("{") ? "(" + text + ")" : text;
  }

  /** The expression with exactly its type. */
  String typed() {
    boolean byDefault = type == Basic.INT || type == Basic.STRING || type == Basic.BOOL;
    return form == Form.LOOSE && !byDefault ? convert(type, text) : text;
  }

  String operand() {
    return form == Form.COMPOUND ? "(" + text + ")" : text;
  }

  @Override
  public String toString() {
    return text;
  }
}
