package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.AND;
import static org.goconform.spec.syntax.BinaryOp.AND_NOT;
import static org.goconform.spec.syntax.BinaryOp.DIV;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.OR;
import static org.goconform.spec.syntax.BinaryOp.REM;
import static org.goconform.spec.syntax.BinaryOp.SHL;
import static org.goconform.spec.syntax.BinaryOp.SHR;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.BinaryOp.XOR;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.paren;
import static org.goconform.spec.syntax.Build.unary;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/** Arithmetic whose result Go fixes: integers wrap, and floats stay exact. */
final class NumberExpressions {
  private static final List<BinaryOp> OPERATORS =
      List.of(ADD, ADD, SUB, SUB, MUL, AND, OR, XOR, AND_NOT, DIV, REM, SHL, SHR);
  private static final List<Expression> EXACT_STEPS =
      List.of(Literals.fraction(0.5), integer(1), Literals.fraction(2.25));

  /** An operator, and a right operand that suits it. */
  record Operation(BinaryOp operator, Expression operand) {}

  private NumberExpressions() {}

  static @Nullable Term number(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    Place place = draft.places.find(type, Access.READ);
    if (place == null || dice.oneIn(3)) {
      Term term = fromAnotherType(draft, type);
      if (term != null || place == null) {
        return term;
      }
    }
    if (dice.oneIn(6)) {
      UnaryOp sign =
          type.isFloat()
              ? UnaryOp.MINUS
              : dice.pick(UnaryOp.MINUS, UnaryOp.COMPLEMENT, UnaryOp.PLUS);
      return Term.exact(unary(sign, place.syntax()), type);
    }
    if (type.isInteger() && dice.oneIn(8)) {
      Expression constant = draft.literals.boundary((Basic) type.underlying());
      return Term.exact(binary(constant, dice.pick(SUB, AND_NOT, MUL), place.syntax()), type);
    }
    Operation operation = operation(draft, type, depth);
    return Term.exact(binary(place.syntax(), operation.operator(), operation.operand()), type);
  }

  static Operation operation(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    if (type.isFloat()) {
      return new Operation(dice.pick(ADD, SUB), dice.pick(EXACT_STEPS));
    }
    BinaryOp operator = dice.pick(OPERATORS);
    return new Operation(
        operator,
        switch (operator) {
          case DIV, REM -> divisor(draft, type);
          case SHL, SHR -> count(draft, (Basic) type.underlying());
          default -> draft.expressions.value(type, depth).operand();
        });
  }

  private static Expression divisor(Draft draft, Type type) {
    Place place = draft.dice.flip() ? draft.places.find(type, Access.READ) : null;
    if (draft.dares()) {
      return convert(type, draft.declarations.runTime(0));
    }
    if (place != null) {
      return paren(binary(place.syntax(), OR, integer(1)));
    }
    long sign = type.isSigned() && draft.dice.oneIn(3) ? -1 : 1;
    return integer(sign * draft.dice.pick(1, 2, 3, 4, 7, 10, 64));
  }

  private static Expression count(Draft draft, Basic type) {
    Dice dice = draft.dice;
    int bits = 8 * type.size(WordSize.BITS_32);
    boolean wide = dice.oneIn(3);
    draft.note(Situation.WIDE_SHIFT, wide);
    int count = wide ? dice.around(bits, 2 * bits) : dice.below(4);
    return dice.flip()
        ? draft.literals.number(count)
        : convert(
            dice.pick(Basic.UINT8, Basic.UINT, Basic.UINT64), draft.declarations.runTime(count));
  }

  private static @Nullable Term fromAnotherType(Draft draft, Type type) {
    Dice dice = draft.dice;
    Place place = draft.places.find(Access.READ);
    if (place == null) {
      return null;
    }
    Type from = place.type();
    Expression value = place.syntax();
    if (from.isInteger()) {
      return Term.exact(convert(type, type.isFloat() ? convert(Basic.INT8, value) : value), type);
    }
    if (from.isString() && dice.flip()) {
      Expression at = draft.places.indexInto(place);
      return at == null ? null : Term.exact(convert(type, index(value, at)), type);
    }
    if (from.isString() || from.isSlice() || from.isMap()) {
      return Term.exact(type == Basic.INT ? len(value) : convert(type, len(value)), type);
    }
    if (type.isInteger() && dice.oneIn(3)) {
      // The constant takes its type from the context.
      Name count = draft.declarations.runTime(dice.pick(2, 7, 8, 31, 32));
      return Term.loose(paren(binary(integer(1), SHL, count)), type);
    }
    return null;
  }
}
