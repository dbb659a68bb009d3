package org.goconform.spec.ir;

/** Something that is done for each kind of node. */
public interface IrVisitor<R> extends ExprVisitor<R>, StmtVisitor<R>, TupleVisitor<R> {}
