package org.goconform.runner.triage;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.goconform.spec.Program;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/**
 * The operations and types in a program, with the lines that have them. A telling feature is one
 * that a fault could lie in. The others, such as {@code len} or a literal, mostly set a fault up or
 * show it, in ways that differ between reproducers of one fault.
 */
final class Features implements Clues {
  private final Survey<String> survey;
  private final Set<String> telling = new HashSet<>();

  Features(Program program, WordSize word) {
    survey = new Survey<>(word);
    survey.walk(
        program,
        node -> {
          if (node instanceof Stmt statement) {
            statement(statement);
          } else if (node instanceof Expr expression) {
            if (!(expression instanceof Expr.Blank)) {
              type(expression.type());
            }
            expression(expression);
          } else if (node instanceof Tuple.Lookup lookup) {
            mapOperation("comma-ok lookup", lookup.map());
          } else if (node instanceof Tuple.TypeTest) {
            tell("comma-ok assertion");
          } else if (node instanceof Tuple.Call call && !call.arguments().isEmpty()) {
            boolean variadic = ((FuncType) call.function().type().underlying()).variadic();
            tell(variadic ? "variadic call" : "call");
          }
        });
  }

  @Override
  public SortedSet<String> all(int onLine) {
    return new TreeSet<>(survey.on(onLine).toList());
  }

  /** The telling ones among them, or all if there are none. */
  @Override
  public SortedSet<String> telling(int onLine) {
    SortedSet<String> found = all(onLine);
    found.retainAll(telling);
    if (found.isEmpty()) {
      found.addAll(all(onLine));
    }
    // A cause with no feature at all would explain every failure.
    return found.isEmpty() ? new TreeSet<>(Set.of("constants only")) : found;
  }

  @Override
  public Set<Integer> linesOf(String feature) {
    return survey.linesOf(feature);
  }

  private void note(String feature) {
    survey.note(feature);
  }

  private void tell(String feature) {
    note(feature);
    telling.add(feature);
  }

  private void statement(Stmt statement) {
    if (statement instanceof Stmt.Assign assign) {
      long old =
          assign.targets().stream().filter(target -> !(target instanceof Expr.Blank)).count()
              - assign.declared().size();
      if (assign.targets().size() > 1 && old > 0) {
        tell("tuple assignment");
      }
    } else if (statement instanceof Stmt.Update update && !(update.target() instanceof Expr.Name)) {
      tell("op-assignment");
    } else if (statement instanceof Stmt.Delete delete) {
      mapOperation("delete", delete.map());
    } else if (statement instanceof Stmt.Clear clear) {
      tell("clear " + kind(clear.operand().type()));
    } else if (statement instanceof Stmt.Range range) {
      tell("range " + kind(range.operand().type()));
      note(range.value() == null ? "range without value" : "range with value");
    } else if (statement instanceof Stmt.Return result && !result.values().isEmpty()) {
      tell(result.values().size() == 1 ? "result" : "several results");
    } else if (statement instanceof Stmt.For) {
      note("loop");
    } else if (statement instanceof Stmt.Defer
        || statement instanceof Stmt.Switch
        || statement instanceof Stmt.Panic
        || statement instanceof Stmt.Collect) {
      tell(statement.getClass().getSimpleName().toLowerCase(Locale.ROOT));
    }
  }

  private void expression(Expr expression) {
    if (expression instanceof Expr.Builtin builtin) {
      builtin(builtin);
    } else if (expression instanceof Expr.MapIndex index) {
      mapOperation(survey.isAssigned(index) ? "map store" : "map read", index.map());
    } else if (expression instanceof Expr.MapLiteral literal && !literal.entries().isEmpty()) {
      mapOperation("map store", literal);
    } else if (expression instanceof Expr.Index index) {
      note("index " + kind(index.operand().type()));
    } else if (expression instanceof Expr.Slice slice) {
      String high = (slice.high() == null ? "" : "j") + (slice.max() == null ? "" : ":k");
      tell(kind(slice.operand().type()) + (slice.low() == null ? "[:" : "[i:") + high + "]");
    } else if (expression instanceof Expr.Convert convert) {
      conversion(kind(convert.operand().type()), kind(convert.type()));
    } else if (expression instanceof Expr.Compare compare) {
      String kind = kind(compare.left().type());
      if (kind.equals("integer") || kind.equals("bool")) {
        note("compare " + kind);
      } else {
        tell("compare " + kind);
      }
    } else if (expression instanceof Expr.IsNil test) {
      tell("nil " + kind(test.operand().type()) + " test");
    } else if (expression instanceof Expr.Concat) {
      tell("concatenation");
    } else if (expression instanceof Expr.AddressOf) {
      tell("address");
    } else if (expression instanceof Expr.Assert) {
      tell("assertion");
    } else if (expression instanceof Expr.Func function && function.literal()) {
      note("closure");
    } else if (expression instanceof Expr.Deref) {
      note("indirection");
    } else if (expression instanceof Expr.Composite) {
      note(kind(expression.type()) + " literal");
    } else if (expression instanceof Expr.Binary binary) {
      note(binary.operator().name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }
  }

  private void conversion(String from, String to) {
    if (from.equals(to) || to.equals("interface")) {
      note("conversion to " + to);
    } else {
      tell(from + " to " + to);
    }
  }

  private void builtin(Expr.Builtin call) {
    switch (call.kind()) {
      case LEN -> note("len");
      case MAKE -> note("make " + kind(call.type()));
      case APPEND -> tell(call.arguments().size() == 1 ? "append nothing" : "append");
      case APPEND_ALL -> tell("append " + kind(call.arguments().get(1).type()) + "...");
      case COPY -> tell("copy " + kind(call.arguments().get(1).type()));
      default -> tell(call.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }
  }

  private void mapOperation(String name, Expr operand) {
    tell(name);
    MapType map = (MapType) operand.type().underlying();
    if (!kind(map.key()).equals("integer")) {
      tell(kind(map.key()) + " key");
    }
    if (survey.isLarge(map.key())) {
      tell("large key");
    }
    if (survey.isLarge(map.element())) {
      tell("large element");
    }
  }

  private void type(Type type) {
    if (type instanceof Named && !(type.underlying() instanceof StructType)) {
      tell("named type");
    }
    String kind = kind(type);
    switch (kind) {
      case "array", "struct" -> tell(survey.layout.size(type) == 0 ? "empty " + kind : kind);
      case "interface", "float", "complex" -> tell(kind);
      default -> {}
    }
  }

  private static String kind(Type type) {
    Type shape = type.underlying();
    if (shape instanceof Basic basic) {
      return basic.isInteger() ? "integer" : basic.toString().replaceAll("\\d", "");
    }
    String name = shape.getClass().getSimpleName();
    return name.substring(0, name.length() - "Type".length()).toLowerCase(Locale.ROOT);
  }
}
