package org.goconform.reference.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.StmtVisitor;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.ArrayType;

/**
 * Joins the regions between which each kind of statement copies pointers, apart from what its
 * expressions do, and gives the joined regions.
 */
final class Transfers implements StmtVisitor<List<Region>> {
  private final Aliases aliases;
  private final List<Variable> results;

  /** For the statements of a function with the given results. */
  Transfers(Aliases aliases, List<Variable> results) {
    this.aliases = aliases;
    this.results = results;
  }

  @Override
  public List<Region> visit(Stmt.Block s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Assign s) {
    return store(s.values(), i -> aliases.target(s.targets().get(i)));
  }

  @Override
  public List<Region> visit(Stmt.Update s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Call s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Defer s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Delete s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Clear s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Print s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Panic s) {
    aliases.describe(s.describers().values());
    return store(List.of(s.value()), i -> aliases.panics);
  }

  @Override
  public List<Region> visit(Stmt.If s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.For s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Range s) {
    if (s.operand().type().isFunction()) {
      aliases.iterate(s);
      return List.of();
    }
    Region operand = aliases.target(s.operand());
    Region held =
        s.operand().type().underlying() instanceof ArrayType ? operand : operand.contents();
    return s.variables().stream()
        .filter(variable -> Aliases.mayPoint(variable.type()))
        .map(variable -> aliases.region(variable).contents().join(held))
        .toList();
  }

  @Override
  public List<Region> visit(Stmt.Switch s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Branch s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Return s) {
    return store(s.values(), i -> aliases.region(results.get(i)).contents());
  }

  @Override
  public List<Region> visit(Stmt.Collect s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Buckets s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Measure s) {
    return List.of();
  }

  private List<Region> store(List<Expr> values, IntFunction<Region> to) {
    return IntStream.range(0, values.size())
        .mapToObj(i -> to.apply(i).join(aliases.target(values.get(i))))
        .toList();
  }

  @Override
  public List<Region> visit(Stmt.Select s) {
    List<Region> joined = new ArrayList<>();
    for (Stmt.Select.Case clause : s.cases()) {
      Region held = aliases.target(clause.channel()).contents();
      Expr sent = clause.sent();
      if (sent != null) {
        joined.add(held.join(aliases.target(sent)));
      } else if (!clause.received().isEmpty()) {
        joined.add(held.join(aliases.region(clause.received().get(0)).contents()));
      }
    }
    return joined;
  }

  @Override
  public List<Region> visit(Stmt.Close s) {
    return List.of();
  }

  @Override
  public List<Region> visit(Stmt.Send s) {
    return store(List.of(s.value()), i -> aliases.target(s.channel()).contents());
  }

  @Override
  public List<Region> visit(Stmt.Go s) {
    return List.of();
  }
}
