package org.goconform.spec.syntax;

/**
 * What a {@link Node} is. Each comment lists the node's children in order: {@code x?} may be a
 * {@link #NONE}, {@code [x]} is a {@link #LIST} of them, and {@code x...} is all the rest.
 */
public enum Kind {
  /** An optional part that was left out. */
  NONE,
  /** {@code item...} */
  LIST,
  /** {@code declaration...}, which are functions, pragmas and the kinds of a group. */
  FILE,
  /** A compiler directive before a function; the text is the whole {@code //go:} comment. */
  PRAGMA,
  /** {@code name, FUNC_TYPE, BLOCK} */
  FUNC,
  /** {@code [name], type}: parameters, results or struct fields. */
  FIELD,
  /** {@code key, value}, inside a composite literal. */
  KEYED,
  /** {@code [value or type], BLOCK}; the list of the default clause is empty. */
  CASE,
  /** {@code element?}: the type of a variadic parameter, or the length in {@code [...]T}. */
  ELLIPSIS,

  /** {@code [name], type?, [value]} */
  VAR,
  /** {@code [name], type?, [value]} */
  CONST,
  /** {@code name, type}; the text of an alias is {@code =}. */
  TYPE,
  /** {@code declaration...} in parentheses; the text is their keyword. */
  GROUP,
  /** {@code statement...} */
  BLOCK,
  /** {@code call} */
  EXPRESSION,
  /** {@code [target], [value]}; the text is {@code =}, {@code :=}, {@code +=} and so on. */
  ASSIGN,
  /** {@code target}; the text is {@code ++} or {@code --}. */
  INC_DEC,
  /** {@code init?, condition, BLOCK, else?}, where the last is a block or an {@code if}. */
  IF,
  /** {@code init?, condition?, post?, BLOCK} */
  FOR,
  /** {@code [target], operand, BLOCK}; the text is {@code :=}, {@code =} or empty. */
  RANGE,
  /** {@code init?, tag?, [CASE]} */
  SWITCH,
  /** {@code init?, name?, operand, [CASE]} */
  TYPE_SWITCH,
  /** {@code value...} */
  RETURN,
  /** The text is the label, or empty. */
  BREAK,
  /** The text is the label, or empty. */
  CONTINUE,
  FALLTHROUGH,
  /** {@code statement}; the text is the label. */
  LABELED,
  /** {@code call} */
  DEFER,
  /** {@code //goconform:collect} */
  COLLECT,
  /** {@code map}, for {@code //goconform:buckets}. */
  BUCKETS,
  /** {@code name, argument...}, for {@code //goconform:measure}; the text is what to measure. */
  MEASURE,

  /** Any identifier but a label: declared or used, of a variable, type, function or field. */
  NAME,
  /** A literal; its text, like that of the next four, is spelt as in the source. */
  INT,
  FLOAT,
  IMAGINARY,
  RUNE,
  STRING,
  /** {@code expression} */
  PAREN,
  /** {@code operand}; the text is the operator, and {@code *} also makes a pointer type. */
  UNARY,
  /** {@code left, right}; the text is the operator. */
  BINARY,
  /** {@code function or type, argument...}; the text is {@code ...} if the last is spread. */
  CALL,
  /** {@code operand, index} */
  INDEX,
  /** {@code operand, low?, high?, max?} */
  SLICE,
  /** {@code operand, name} */
  SELECTOR,
  /** {@code operand, type} */
  ASSERT,
  /** {@code type?, element...} */
  COMPOSITE,
  /** {@code FUNC_TYPE, BLOCK} */
  FUNC_LITERAL,

  /** {@code length, element} */
  ARRAY_TYPE,
  /** {@code element} */
  SLICE_TYPE,
  /** {@code key, element} */
  MAP_TYPE,
  /** {@code FIELD...} */
  STRUCT_TYPE,
  /** {@code [FIELD], [FIELD]}: the parameters and the results. */
  FUNC_TYPE,
  /** The empty interface. */
  INTERFACE_TYPE;

  /** Whether the node can stand in a block, as declarations and directives can. */
  public boolean isStatement() {
    return compareTo(VAR) >= 0 && compareTo(MEASURE) <= 0;
  }

  /** Whether the node is a {@code //goconform:} comment. */
  public boolean isDirective() {
    return compareTo(COLLECT) >= 0 && compareTo(MEASURE) <= 0;
  }

  /** Whether the node has the form of an expression. A name or {@code *x} may still be a type. */
  public boolean isExpression() {
    return compareTo(NAME) >= 0 && compareTo(FUNC_LITERAL) <= 0;
  }

  /** Whether the node can only be a type. */
  public boolean isType() {
    return compareTo(ARRAY_TYPE) >= 0;
  }
}
