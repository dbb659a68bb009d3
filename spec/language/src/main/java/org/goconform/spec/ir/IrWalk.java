package org.goconform.spec.ir;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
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
  private final Predicate<Function> enters;

  private IrWalk(ObjIntConsumer<Object> visitor, Predicate<Function> enters) {
    this.enters = enters;
    this.visitor = visitor;
  }

  /** Functions that nothing mentions are left out. */
  public static void walk(CheckedProgram program, ObjIntConsumer<Object> visitor) {
    new IrWalk(visitor, new HashSet<Function>()::add).visit(program.start(), 0);
  }

  /** Shows some statements, without the bodies of the functions that they mention. */
  public static void walk(List<Stmt> statements, ObjIntConsumer<Object> visitor) {
    new IrWalk(visitor, function -> false).visit(statements, 0);
  }

  private void visit(@Nullable Object node, int outerLine) {
    if (node instanceof List<?> items) {
      items.forEach(item -> visit(item, outerLine));
    } else if (node instanceof Function function) {
      if (enters.test(function)) {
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
