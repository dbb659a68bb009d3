package org.goconform.reference.eval;

import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Floats;
import org.goconform.reference.machine.Run;
import org.goconform.reference.machine.Scalar;
import org.goconform.reference.values.Doubt;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles comparisons. */
final class Comparisons {
  private Comparisons() {}

  /** A comparison of two values of one type. */
  interface Test {
    boolean holds(Run run, Value left, Value right);
  }

  static Eval compile(Compiler c, Expr.Compare e) {
    Test test = test(e.left().type(), e.relation());
    boolean leftIsCapacity = Exprs.isSliceCapacity(minuend(e.left()));
    if ((leftIsCapacity || Exprs.isSliceCapacity(minuend(e.right()))) && !c.sequence.hasCalls()) {
      return capacity(c, e, leftIsCapacity, test);
    }
    Eval left = c.valueOrDoubt(e.left());
    Eval right = c.valueOrDoubt(e.right());
    return f -> {
      Value a = Eval.value(left, f);
      Value b = Eval.value(right, f);
      return Value.Bool.of(
          (a instanceof Doubt || b instanceof Doubt)
              ? Doubt.holds(e.relation(), a, b)
              : test.holds(f.run, a, b));
    };
  }

  static Eval isNil(Compiler c, Expr.IsNil e) {
    Type type = e.operand().type();
    Eval operand = c.value(e.operand());
    if (type.underlying() instanceof FuncType) {
      return f -> Value.Bool.of(Eval.value(operand, f) == Value.Func.NIL);
    }
    return f -> Value.Bool.of(f.run.memory.isNil(type, Eval.value(operand, f)));
  }

  static Test test(Type type, Relation relation) {
    if (type.underlying() instanceof Basic basic && basic.isInteger()) {
      long bias = basic.isSigned() ? 0 : Long.MIN_VALUE;
      return (run, a, b) ->
          relation.holds(
              Long.compare(((Value.Int) a).value() + bias, ((Value.Int) b).value() + bias));
    }
    if (type.underlying() instanceof Basic basic && basic.isFloat()) {
      return (run, a, b) -> Floats.holds(run, relation, (Value.Real) a, (Value.Real) b);
    }
    if (relation == Relation.EQ || relation == Relation.NE) {
      boolean wanted = relation == Relation.EQ;
      if (type.underlying() instanceof Basic basic && basic.isComplex()) {
        return (run, a, b) -> equal(run, (Value.Complex) a, (Value.Complex) b) == wanted;
      }
      return Scalar.is(type)
          ? (run, a, b) -> Values.scalarsEqual(a, b) == wanted
          : (run, a, b) -> run.memory.equal(type, a, b) == wanted;
    }
    return (run, a, b) -> relation.holds(run.strings.compare(a, b));
  }

  private static boolean equal(Run run, Value.Complex a, Value.Complex b) {
    return Floats.holds(run, Relation.EQ, a.realPart(), b.realPart())
        && Floats.holds(run, Relation.EQ, a.imaginaryPart(), b.imaginaryPart());
  }

  /** The x of {@code x - len(s)}, or else the whole expression. */
  private static Expr minuend(Expr e) {
    return e instanceof Expr.Binary rest
            && rest.operator() == Operator.SUB
            && Exprs.is(rest.right(), BuiltinKind.LEN)
        ? rest.left()
        : e;
  }

  /** A comparison with a capacity asks an arbiter only as much about it as the answer needs. */
  private static Eval capacity(Compiler c, Expr.Compare e, boolean onLeft, Test test) {
    Expr side = onLeft ? e.left() : e.right();
    Expr operand = minuend(side).operands().get(0);
    Type element = Exprs.element(operand);
    Eval slice = c.value(operand);
    Eval less =
        side instanceof Expr.Binary rest ? c.value(rest.right()) : Expressions.zero(Basic.INT);
    Eval other = c.value(onLeft ? e.right() : e.left());
    int greater = onLeft ? 1 : -1;
    Relation relation = e.relation();
    return f -> {
      Value value = Eval.value(slice, f);
      long taken = Eval.integer(less, f);
      long bound = Eval.integer(other, f);
      long n = bound > Long.MAX_VALUE - taken ? Long.MAX_VALUE : bound + taken;
      Arbiter arbiter = f.run.arbiter;
      if (arbiter == null) {
        Value capacity = Values.of(f.run.slices.capacity(element, value));
        return Value.Bool.of(
            onLeft
                ? test.holds(f.run, capacity, Values.of(n))
                : test.holds(f.run, Values.of(n), capacity));
      }
      boolean ifEqual = relation.holds(0);
      if (relation.holds(-greater) != ifEqual && !arbiter.capacityAtLeast(value, n)) {
        return Value.Bool.of(!ifEqual);
      }
      boolean above =
          relation.holds(greater) != ifEqual
              && n < Long.MAX_VALUE
              && arbiter.capacityAtLeast(value, n + 1);
      return Value.Bool.of(above != ifEqual);
    };
  }
}
