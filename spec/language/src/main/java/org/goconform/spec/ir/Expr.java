package org.goconform.spec.ir;

import java.util.List;
import java.util.Map;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * An expression with one value. Operands that Go requires to match have identical underlying types.
 */
public sealed interface Expr extends IrNode {
  <R> R accept(ExprVisitor<R> visitor);

  @Override
  default <R> R match(Arm<Expr, R> expression, Arm<Stmt, R> statement, Arm<Tuple, R> tuple) {
    return expression.apply(this);
  }

  Type type();

  /** The kinds that can stand on the left of an assignment. */
  sealed interface Assignable extends Expr {
    <R> R accept(AssignableVisitor<R> visitor);

    @Override
    default <R> R accept(ExprVisitor<R> visitor) {
      return accept((AssignableVisitor<R>) visitor);
    }
  }

  /** A boolean or numeric constant, already rounded to its type. */
  record Constant(Type type, Value value) implements Expr {
    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A string constant, one {@code char} for each byte. */
  record Text(Type type, String bytes) implements Expr {
    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The zero value of any type, and so also {@code nil}. */
  record Zero(Type type) implements Expr {
    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A variable. */
  record Name(Variable variable) implements Assignable {
    @Override
    public Type type() {
      return variable.type();
    }

    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(AssignableVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code _} on the left of an assignment. */
  record Blank(Type type) implements Assignable {
    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(AssignableVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A declared function, or a literal, which closes over the variables around it. */
  record Func(Function function, boolean literal) implements Expr {
    @Override
    public Type type() {
      return function.type();
    }

    @Override
    public void addParts(Parts to) {
      to.add(function);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A unary operator, {@code real} or {@code imag}. */
  record Unary(Type type, Unary.Kind kind, Expr operand) implements Expr {
    /** Which one. */
    public enum Kind {
      NEGATE,
      COMPLEMENT,
      NOT,
      REAL,
      IMAG
    }

    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Arithmetic. A shift count has any integer type. */
  record Binary(Type type, Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(left).add(right);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code complex(real, imaginary)}. */
  record MakeComplex(Type type, Expr real, Expr imaginary) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(real).add(imaginary);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A whole chain of string additions. */
  record Concat(Type type, List<Expr> parts) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(parts);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A comparison in which neither side is the identifier nil. If one is an interface, both are. */
  record Compare(Type type, Relation relation, Expr left, Expr right) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(left).add(right);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code operand == nil}. */
  record IsNil(Type type, Expr operand) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code &&} or {@code ||}. */
  record Logical(Type type, boolean and, Expr left, Expr right) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(left).add(right);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An index, of any integer type, into an array, a slice or a string. */
  record Index(Type type, Expr operand, Expr index) implements Assignable {
    @Override
    public void addParts(Parts to) {
      to.add(operand).add(index);
    }

    @Override
    public <R> R accept(AssignableVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An index into a map. */
  record MapIndex(Type type, Expr map, Expr key) implements Assignable {
    @Override
    public void addParts(Parts to) {
      to.add(map).add(key);
    }

    @Override
    public <R> R accept(AssignableVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A field of a struct, by position. */
  record Select(Type type, Expr struct, int field) implements Assignable {
    @Override
    public void addParts(Parts to) {
      to.add(struct);
    }

    @Override
    public <R> R accept(AssignableVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code *pointer}, written or implied. */
  record Deref(Type type, Expr pointer) implements Assignable {
    @Override
    public void addParts(Parts to) {
      to.add(pointer);
    }

    @Override
    public <R> R accept(AssignableVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code &operand} for an addressable operand. */
  record AddressOf(Type type, Expr operand) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A pointer to a new variable: {@code new(T)}, {@code new(x)} and {@code &T{}}. */
  record New(Type type, Expr initial) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(initial);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A slice expression on a string, a slice or an addressable array. */
  record Slice(Type type, Expr operand, @Nullable Expr low, @Nullable Expr high, @Nullable Expr max)
      implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(operand).add(low).add(high).add(max);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An array, slice or struct literal, with its elements in source order. */
  record Composite(Type type, List<Element> elements) implements Expr {
    /** A value and its index or field position. */
    public record Element(long position, Expr value) {}

    @Override
    public void addParts(Parts to) {
      elements.forEach(element -> to.add(element.value()));
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A map literal. */
  record MapLiteral(Type type, List<Entry> entries) implements Expr {
    /** One key and its element. */
    public record Entry(Expr key, Expr value) {}

    @Override
    public void addParts(Parts to) {
      entries.forEach(entry -> to.add(entry.key()).add(entry.value()));
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Any conversion, written or implied, those to an interface type included. */
  record Convert(Type type, Expr operand) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code operand.(type)}. */
  record Assert(Type type, Expr operand) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * One value of a tuple. The picks of one tuple hold the same object and stand in order from index
   * 0, which evaluates it; later ones may be left out. A call with one result is its pick 0.
   */
  record Pick(Type type, Tuple tuple, int index) implements Expr {
    @Override
    public void addParts(Parts to) {
      to.add(index == 0 ? tuple : null);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A call of a built-in that gives a value and is not constant. */
  record Builtin(Type type, BuiltinKind kind, List<Expr> arguments) implements Expr {

    @Override
    public void addParts(Parts to) {
      to.add(arguments);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A method of the value in an interface, as a function without the receiver. It panics if the
   * interface is nil.
   *
   * @param implementations for each dynamic type that it may meet, a function that takes a receiver
   *     of just that type first
   */
  record Method(Type type, Expr receiver, String name, Map<Type, Function> implementations)
      implements Expr {

    @Override
    public void addParts(Parts to) {
      to.add(receiver);
      implementations.values().forEach(to::add);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A method value: the function, with a copy of the receiver as its first argument. */
  record Bound(Type type, Function function, Expr receiver) implements Expr {

    @Override
    public void addParts(Parts to) {
      to.add(receiver).add(function);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A call of a function that the evaluator carries out for the library. */
  record Host(Type type, Intrinsic function, List<Expr> arguments) implements Expr {

    @Override
    public void addParts(Parts to) {
      to.add(arguments);
    }

    @Override
    public <R> R accept(ExprVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
