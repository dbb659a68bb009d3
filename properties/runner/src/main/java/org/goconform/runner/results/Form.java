package org.goconform.runner.results;

import java.util.Locale;

/** A way of writing an operation that an implementation has code of its own for. */
public enum Form {
  BLANK_FIELD(true),
  DEFERRED_METHOD(true),
  DEFERRED_ARGUMENTS(true),
  SEND_IN_SELECT(true),
  RECEIVE_IN_SELECT(true),
  FALLTHROUGH(true),
  RESULTS_INTO_AN_ELEMENT(true),
  COMMA_OK_RECEIVE(true),
  COMMA_OK_INTO_AN_ELEMENT(true),
  COMMA_OK_ASSERTION_INTO_VARIABLES(true),
  RECEIVE_INTO_AN_ELEMENT(true),
  LITERAL_OVER_A_VARIABLE(true),
  LITERAL_IN_A_TUPLE(true),
  REDECLARATION_IN_A_TUPLE(true),
  CALL_IN_A_TUPLE(true),
  TUPLE_INTO_A_MAP(true),
  TUPLE_INTO_AN_ELEMENT(true),
  RANGE_INTO_OLD_VARIABLES(true),
  RANGE_OVER_AN_ARRAY_POINTER(true),
  RANGE_WITH_A_CHANGED_OPERAND(true),
  RANGE_WITH_A_CHANGED_VARIABLE(true),
  METHOD_EXPRESSION(true),
  ASSERTION_TO_AN_INTERFACE(true),
  ELIDED_POINTER_LITERAL(true),
  ADDRESS_OF_AN_INDIRECTION(true),
  ADDRESS_THROUGH_AN_ARRAY_POINTER(true),
  SHIFT_OF_A_CONSTANT(true),
  NO_VARIADIC_ARGUMENTS(true),
  RESULTS_AS_ARGUMENTS(true),
  LENGTH_OF_AN_ARRAY(true),
  METHOD_VALUE(true),
  DEFINED_TYPE_IN_AN_INTERFACE(true),
  PART_OF_A_GLOBAL(true),
  STORE_THROUGH_AN_ARRAY_POINTER(true),
  DEFINED_TYPE_PRINTED(false),
  METHODS_IN_AN_INTERFACE(false),
  GENERICS(false),
  RECURSIVE_TYPE(false),
  EMBEDDED_FIELD(false),
  GOTO(false),
  LABELLED_BRANCH(false),
  TUPLE_OF_VARIABLES(false),
  CONVERSION_TO_AN_INTERFACE_WITH_METHODS(false);

  private final boolean narrow;

  Form(boolean narrow) {
    this.narrow = narrow;
  }

  /** Whether so little code stands behind it that faults which need it are mostly one. */
  boolean isNarrow() {
    return narrow;
  }

  /** As a cause has it. */
  public String words() {
    return name().toLowerCase(Locale.ROOT).replace("comma_ok", "comma-ok").replace('_', ' ');
  }
}
