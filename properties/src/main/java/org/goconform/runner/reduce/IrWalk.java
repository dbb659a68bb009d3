package org.goconform.runner.reduce;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** Shows each statement and expression of a checked program, with the line of its statement. */
public final class IrWalk {
  private static final ClassValue<List<Method>> PARTS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return type.isRecord() && type.getPackage().equals(Stmt.class.getPackage())
              ? Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor).toList()
              : List.of();
        }
      };

  private final ObjIntConsumer<Object> visitor;
  private final Set<Function> entered = new HashSet<>();

  private IrWalk(ObjIntConsumer<Object> visitor) {
    this.visitor = visitor;
  }

  /** Functions that nothing mentions are left out. */
  public static void walk(CheckedProgram program, ObjIntConsumer<Object> visitor) {
    new IrWalk(visitor).visit(program.start(), 0);
  }

  private void visit(@Nullable Object node, int outerLine) {
    if (node instanceof List<?> items) {
      items.forEach(item -> visit(item, outerLine));
    } else if (node instanceof Function function) {
      if (entered.add(function)) {
        visit(function.body(), outerLine);
      }
    } else if (node != null && !PARTS.get(node.getClass()).isEmpty()) {
      int line = node instanceof Stmt statement ? statement.line() : outerLine;
      visitor.accept(node, line);
      for (Method part : PARTS.get(node.getClass())) {
        try {
          visit(part.invoke(node), line);
        } catch (ReflectiveOperationException e) {
          throw new LinkageError("cannot read " + part, e);
        }
      }
    }
  }
}
