package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.paren;

import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/**
 * An expression that can be assigned to its type.
 *
 * @param loose whether it takes that type from its context: it is a constant, nil, or a value on
 *     its way into an interface or a defined type
 */
record Term(Expression syntax, Type type, boolean loose, Belief belief) {
  static Term exact(Expression syntax, Type type) {
    return exact(syntax, type, Belief.FULL);
  }

  static Term exact(Expression syntax, Type type, Belief belief) {
    return new Term(syntax, type, false, belief);
  }

  static Term loose(Expression syntax, Type type) {
    return loose(syntax, type, Belief.FULL);
  }

  static Term loose(Expression syntax, Type type, Belief belief) {
    return new Term(syntax, type, true, belief);
  }

  /** The expression with exactly its type. */
  Expression typed() {
    boolean byDefault = type == Basic.INT || type == Basic.STRING || type == Basic.BOOL;
    return loose && !byDefault ? convert(type, syntax) : syntax;
  }

  /** An operation gets parentheses even where it needs none, since interpreters evaluate them. */
  Expression operand() {
    return syntax instanceof Binary ? paren(syntax) : syntax;
  }
}
