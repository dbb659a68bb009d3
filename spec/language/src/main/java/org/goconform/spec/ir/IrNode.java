package org.goconform.spec.ir;

import java.util.ArrayList;
import java.util.List;

/** An expression, a statement or a tuple. Every traversal is built on {@link #addParts}. */
public sealed interface IrNode permits Expr, Stmt, Tuple {
  /**
   * States the nodes directly within this one, in source order, and the functions that it names.
   */
  void addParts(Parts to);

  /** What is done with one of the three sorts of node. */
  interface Arm<N extends IrNode, R> {
    R apply(N node);
  }

  /** Takes the arm for this node's sort. */
  <R> R match(Arm<Expr, R> expression, Arm<Stmt, R> statement, Arm<Tuple, R> tuple);

  /** Calls the visitor's method for this kind of node. */
  default <R> R dispatch(IrVisitor<R> visitor) {
    return match(e -> e.accept(visitor), s -> s.accept(visitor), t -> t.accept(visitor));
  }

  /** The expressions directly within this node or within its tuple, in source order. */
  default List<Expr> operands() {
    List<Expr> operands = new ArrayList<>(2);
    addParts(
        new Parts() {
          @Override
          protected void take(IrNode part) {
            if (part instanceof Expr operand) {
              operands.add(operand);
            } else if (part instanceof Tuple) {
              part.addParts(this);
            }
          }
        });
    return operands;
  }
}
