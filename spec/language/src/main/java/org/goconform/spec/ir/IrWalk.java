package org.goconform.spec.ir;

import java.util.HashSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** Shows each node before its parts, with the line of its statement. */
public final class IrWalk extends Parts {
  private final ObjIntConsumer<IrNode> visitor;
  private final Predicate<Function> enters;
  private int line;

  private IrWalk(ObjIntConsumer<IrNode> visitor, Predicate<Function> enters) {
    this.visitor = visitor;
    this.enters = enters;
  }

  /** Shows a program, each function where it is first mentioned. The others are left out. */
  public static void walk(CheckedProgram program, ObjIntConsumer<IrNode> visitor) {
    new IrWalk(visitor, new HashSet<Function>()::add).add(program.start());
  }

  /** Shows some nodes, without the bodies of the functions that they mention. */
  public static void walk(List<? extends IrNode> nodes, ObjIntConsumer<IrNode> visitor) {
    new IrWalk(visitor, function -> false).add(nodes);
  }

  /** Whether one of some nodes, or a node within them, passes a test. No function is entered. */
  public static boolean any(List<? extends IrNode> nodes, Predicate<IrNode> test) {
    Search search = new Search(test);
    search.add(nodes);
    return search.found;
  }

  @Override
  protected void take(IrNode node) {
    int outer = line;
    if (node instanceof Stmt statement) {
      line = statement.line();
    }
    visitor.accept(node, line);
    node.addParts(this);
    line = outer;
  }

  @Override
  protected void mention(Function function) {
    if (enters.test(function)) {
      add(function.body());
    }
  }

  private static final class Search extends Parts {
    private final Predicate<IrNode> test;
    private boolean found;

    Search(Predicate<IrNode> test) {
      this.test = test;
    }

    @Override
    protected void take(IrNode node) {
      found = found || test.test(node);
      if (!found) {
        node.addParts(this);
      }
    }

    @Override
    protected boolean isDone() {
      return found;
    }
  }
}
