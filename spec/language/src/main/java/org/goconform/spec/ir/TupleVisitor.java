package org.goconform.spec.ir;

/** Something that is done for each kind of tuple. */
public interface TupleVisitor<R> {
  R visit(Tuple.Call t);

  R visit(Tuple.Lookup t);

  R visit(Tuple.TypeTest t);

  R visit(Tuple.Receive t);
}
