package org.goconform.spec.ir;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** A statement, with the source line on which it starts. */
public sealed interface Stmt extends IrNode {
  <R> R accept(StmtVisitor<R> visitor);

  @Override
  default <R> R match(Arm<Expr, R> expression, Arm<Stmt, R> statement, Arm<Tuple, R> tuple) {
    return statement.apply(this);
  }

  int line();

  /**
   * What a {@code break} or {@code continue} refers to, by identity. Every loop and switch has one.
   */
  final class Label {}

  /** A statement that a {@code break} can leave. */
  sealed interface Labelled extends Stmt {
    Label label();
  }

  /**
   * A scope. The init statement of an {@code if} or a {@code switch} is put in a block around it.
   */
  record Block(int line, List<Stmt> body) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(body);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * An assignment or a declaration, with as many values as targets.
   *
   * @param declared the local variables that it brings into being, which are among the targets
   */
  record Assign(int line, List<Variable> declared, List<Expr> targets, List<Expr> values)
      implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(targets).add(values);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code target op= value}, and so also {@code ++} and {@code --}. */
  record Update(int line, Expr target, Operator operator, Expr value) implements Stmt {
    /** The value that is stored. */
    public Expr.Binary result() {
      return new Expr.Binary(target.type(), operator, target, value);
    }

    @Override
    public void addParts(Parts to) {
      to.add(target).add(value);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A call whose results are dropped. {@code copy} and {@code recover} are assigned to a blank
   * instead.
   */
  record Call(int line, Tuple.Call call) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(call);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A deferred call. A deferred built-in is a literal that takes the built-in's arguments. */
  record Defer(int line, Tuple.Call call) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(call);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code delete(map, key)}. */
  record Delete(int line, Expr map, Expr key) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(map).add(key);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code clear(operand)}. */
  record Clear(int line, Expr operand) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code println}, or {@code print}. */
  record Print(int line, List<Expr> arguments, boolean newline) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(arguments);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * {@code panic(value)}, where the value is an interface.
   *
   * @param describers the {@code Error} or else {@code String} method of each dynamic type that has
   *     one, other than that of run-time errors
   */
  record Panic(int line, Expr value, Map<Type, Function> describers) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(value);
      describers.values().forEach(to::add);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code if}; each branch is a scope. */
  record If(int line, Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(condition).add(then).add(otherwise);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code for init; condition; post}. */
  record For(
      int line,
      Label label,
      @Nullable Stmt init,
      @Nullable Expr condition,
      @Nullable Stmt post,
      List<Stmt> body)
      implements Labelled {
    @Override
    public void addParts(Parts to) {
      to.add(init).add(condition).add(post).add(body);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A range over a string, slice, map, array, array pointer, integer, channel or function. With
   * {@code :=}, the key and value are the declared variables. With {@code =}, they are temporaries
   * and the body starts by assigning them. A blank or missing one is null.
   *
   * @param evaluated false where the operand has a constant length and Go does not evaluate it
   */
  record Range(
      int line,
      Label label,
      @Nullable Variable key,
      @Nullable Variable value,
      Expr operand,
      boolean evaluated,
      List<Stmt> body)
      implements Labelled {
    /** Those of the key and the value that are there. */
    public List<Variable> variables() {
      return Stream.of(key, value).filter(Objects::nonNull).toList();
    }

    @Override
    public void addParts(Parts to) {
      to.add(operand).add(body);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An expression or type switch. Its tag is a temporary, assigned in a block around it. */
  record Switch(int line, Label label, List<Switch.Case> cases) implements Labelled {
    /** A clause, with a boolean for each listed value or type; the default clause has none. */
    public record Case(List<Expr> conditions, List<Stmt> body, boolean fallsThrough) {}

    @Override
    public void addParts(Parts to) {
      cases.forEach(clause -> to.add(clause.conditions()).add(clause.body()));
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A break or continue statement. */
  record Branch(int line, Label label, boolean continues) implements Stmt {
    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code return}, with a value for each result or with none. */
  record Return(int line, List<Expr> values) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(values);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code //goconform:collect}: run the garbage collector. */
  record Collect(int line) implements Stmt {
    @Override
    public void addParts(Parts to) {}

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code //goconform:buckets m}: read the map's buckets from memory, for the judge to check. */
  record Buckets(int line, Expr map) implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(map);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code //goconform:measure n = what(arguments)}: assign to a variable of an integer type. */
  record Measure(int line, Variable target, Measurement what, List<Expr> arguments)
      implements Stmt {
    @Override
    public void addParts(Parts to) {
      to.add(arguments);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code go call}. A built-in is wrapped as for {@link Defer}. */
  record Go(int line, Tuple.Call call) implements Stmt {

    @Override
    public void addParts(Parts to) {
      to.add(call);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code channel <- value}. */
  record Send(int line, Expr channel, Expr value) implements Stmt {

    @Override
    public void addParts(Parts to) {
      to.add(channel).add(value);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code close(channel)}. */
  record Close(int line, Expr channel) implements Stmt {

    @Override
    public void addParts(Parts to) {
      to.add(channel);
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * {@code select}.
   *
   * @param otherwise the default clause, if there is one
   */
  record Select(int line, Label label, List<Select.Case> cases, @Nullable List<Stmt> otherwise)
      implements Labelled {
    /**
     * A send, or without a value to send a receive.
     *
     * @param received temporaries that the clause declares, for the value and then for whether it
     *     was sent: none, one or both
     */
    public record Case(
        Expr channel, @Nullable Expr sent, List<Variable> received, List<Stmt> body) {}

    @Override
    public void addParts(Parts to) {
      cases.forEach(clause -> to.add(clause.channel()).add(clause.sent()).add(clause.body()));
      if (otherwise != null) {
        to.add(otherwise);
      }
    }

    @Override
    public <R> R accept(StmtVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
