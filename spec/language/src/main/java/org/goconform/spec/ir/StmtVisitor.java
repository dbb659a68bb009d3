package org.goconform.spec.ir;

/** Something that is done for each kind of statement. */
public interface StmtVisitor<R> {
  R visit(Stmt.Block s);

  R visit(Stmt.Assign s);

  R visit(Stmt.Update s);

  R visit(Stmt.Call s);

  R visit(Stmt.Defer s);

  R visit(Stmt.Delete s);

  R visit(Stmt.Clear s);

  R visit(Stmt.Print s);

  R visit(Stmt.Panic s);

  R visit(Stmt.If s);

  R visit(Stmt.For s);

  R visit(Stmt.Range s);

  R visit(Stmt.Switch s);

  R visit(Stmt.Branch s);

  R visit(Stmt.Return s);

  R visit(Stmt.Collect s);

  R visit(Stmt.Buckets s);

  R visit(Stmt.Measure s);

  R visit(Stmt.Go s);

  R visit(Stmt.Send s);

  R visit(Stmt.Close s);

  R visit(Stmt.Select s);
}
