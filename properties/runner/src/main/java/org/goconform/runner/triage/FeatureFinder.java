package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.goconform.runner.results.Form;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrVisitor;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.UnsafePointer;

/** The {@link Features} of each kind of node, apart from those of its parts. */
final class FeatureFinder implements IrVisitor<List<String>> {
  /** Operators that mostly set a fault up. */
  private static final Set<String> ROUTINE = Set.of("add", "sub");

  private final Survey<String> survey;
  private final Set<String> telling;

  /** Adds to {@code telling} those of the features that it finds in which a fault could lie. */
  FeatureFinder(Survey<String> survey, Set<String> telling) {
    this.survey = survey;
    this.telling = telling;
  }

  @Override
  public List<String> visit(Stmt.Block s) {
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.Assign s) {
    survey.assigns(s.targets());
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.Update s) {
    survey.assigns(List.of(s.target()));
    return s.target() instanceof Expr.Name ? List.of() : List.of(tell("op-assignment"));
  }

  @Override
  public List<String> visit(Stmt.Call s) {
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.Defer s) {
    return List.of(tell("defer"));
  }

  @Override
  public List<String> visit(Stmt.Delete s) {
    return mapOperation("delete", s.map());
  }

  @Override
  public List<String> visit(Stmt.Clear s) {
    return List.of(tell("clear " + kind(s.operand().type())));
  }

  @Override
  public List<String> visit(Stmt.Print s) {
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.Panic s) {
    return List.of(tell("panic"));
  }

  @Override
  public List<String> visit(Stmt.If s) {
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.For s) {
    return List.of("loop");
  }

  @Override
  public List<String> visit(Stmt.Range s) {
    return List.of(
        tell("range " + kind(s.operand().type())),
        s.value() == null ? "range without value" : "range with value");
  }

  @Override
  public List<String> visit(Stmt.Switch s) {
    return List.of(tell("switch"));
  }

  @Override
  public List<String> visit(Stmt.Branch s) {
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.Return s) {
    return s.values().isEmpty()
        ? List.of()
        : List.of(s.values().size() == 1 ? "result" : tell("several results"));
  }

  @Override
  public List<String> visit(Stmt.Go s) {
    return List.of(tell("go"));
  }

  @Override
  public List<String> visit(Stmt.Send s) {
    return List.of(tell("send"));
  }

  @Override
  public List<String> visit(Stmt.Close s) {
    return List.of(tell("close"));
  }

  @Override
  public List<String> visit(Stmt.Select s) {
    return List.of(tell("select"));
  }

  @Override
  public List<String> visit(Stmt.Collect s) {
    return List.of(tell("collect"));
  }

  @Override
  public List<String> visit(Stmt.Buckets s) {
    return List.of();
  }

  @Override
  public List<String> visit(Stmt.Measure s) {
    return List.of();
  }

  @Override
  public List<String> visit(Expr.Constant e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Text e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Zero e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Name e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Blank e) {
    return List.of();
  }

  @Override
  public List<String> visit(Expr.Func e) {
    return e.literal() ? typed(e, "closure") : typed(e);
  }

  @Override
  public List<String> visit(Expr.Unary e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Binary e) {
    return typed(
        e, ROUTINE.contains(words(e.operator())) ? words(e.operator()) : tell(words(e.operator())));
  }

  @Override
  public List<String> visit(Expr.MakeComplex e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Concat e) {
    return typed(e, tell("concatenation"));
  }

  @Override
  public List<String> visit(Expr.Compare e) {
    String kind = kind(e.left().type());
    boolean plain = kind.equals("integer") || kind.equals("bool");
    return typed(e, plain ? "compare " + kind : tell("compare " + kind));
  }

  @Override
  public List<String> visit(Expr.IsNil e) {
    return typed(e, tell("nil " + kind(e.operand().type()) + " test"));
  }

  @Override
  public List<String> visit(Expr.Logical e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Index e) {
    return typed(e, "index " + kind(e.operand().type()));
  }

  @Override
  public List<String> visit(Expr.MapIndex e) {
    return typed(e, mapOperation(survey.isAssigned(e) ? "map store" : "map read", e.map()));
  }

  @Override
  public List<String> visit(Expr.Select e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Deref e) {
    return typed(e, "indirection");
  }

  @Override
  public List<String> visit(Expr.AddressOf e) {
    return typed(e, tell("address"));
  }

  @Override
  public List<String> visit(Expr.New e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Slice e) {
    String high = (e.high() == null ? "" : "j") + (e.max() == null ? "" : ":k");
    return typed(e, tell(kind(e.operand().type()) + (e.low() == null ? "[:" : "[i:") + high + "]"));
  }

  @Override
  public List<String> visit(Expr.Composite e) {
    return typed(e, kind(e.type()) + " literal");
  }

  @Override
  public List<String> visit(Expr.MapLiteral e) {
    return e.entries().isEmpty() ? typed(e) : typed(e, mapOperation("map store", e));
  }

  @Override
  public List<String> visit(Expr.Convert e) {
    String from = kind(e.operand().type());
    String to = kind(e.type());
    boolean plain = from.equals(to) || to.equals("interface");
    if (to.equals("interface")
        && e.operand().type() instanceof Named named
        && !named.isInterface()) {
      return typed(
          e,
          tell(
              named.methods().isEmpty()
                  ? Form.DEFINED_TYPE_IN_AN_INTERFACE.words()
                  : Form.METHODS_IN_AN_INTERFACE.words()));
    }
    return typed(e, plain ? "conversion to " + to : tell(from + " to " + to));
  }

  @Override
  public List<String> visit(Expr.Assert e) {
    return typed(e, tell("assertion"));
  }

  @Override
  public List<String> visit(Expr.Pick e) {
    return typed(e);
  }

  @Override
  public List<String> visit(Expr.Builtin e) {
    return typed(e, builtin(e));
  }

  @Override
  public List<String> visit(Expr.Method e) {
    return List.of(tell(e.name().equals("Error") ? "error text" : "interface method"));
  }

  @Override
  public List<String> visit(Expr.Bound e) {
    return List.of(tell(Form.METHOD_VALUE.words()));
  }

  @Override
  public List<String> visit(Expr.Host e) {
    return List.of();
  }

  @Override
  public List<String> visit(Tuple.Receive t) {
    return List.of(tell("receive"));
  }

  @Override
  public List<String> visit(Tuple.Call t) {
    return t.arguments().isEmpty()
        ? List.of()
        : List.of(t.signature().variadic() ? tell("variadic call") : "call");
  }

  @Override
  public List<String> visit(Tuple.Lookup t) {
    return mapOperation("comma-ok lookup", t.map());
  }

  @Override
  public List<String> visit(Tuple.TypeTest t) {
    return List.of(tell("comma-ok assertion"));
  }

  private String tell(String feature) {
    telling.add(feature);
    return feature;
  }

  private String builtin(Expr.Builtin call) {
    return switch (call.kind()) {
      case LEN -> "len";
      case MAKE -> "make " + kind(call.type());
      case APPEND -> tell(call.arguments().size() == 1 ? "append nothing" : "append");
      case APPEND_ALL -> tell("append " + kind(call.arguments().get(1).type()) + "...");
      case COPY -> tell("copy " + kind(call.arguments().get(1).type()));
      case UNSAFE_ADD,
          UNSAFE_SLICE,
          SLICE_DATA,
          UNSAFE_STRING,
          STRING_DATA,
          CAP,
          MIN,
          MAX,
          RECOVER,
          ERROR_TEXT ->
          tell(words(call.kind()));
    };
  }

  private List<String> mapOperation(String name, Expr operand) {
    List<String> found = new ArrayList<>(List.of(tell(name)));
    MapType map = (MapType) operand.type().underlying();
    if (!kind(map.key()).equals("integer")) {
      found.add(tell(kind(map.key()) + " key"));
    }
    if (survey.isLarge(map.key())) {
      found.add(tell("large key"));
    }
    if (survey.isLarge(map.element())) {
      found.add(tell("large element"));
    }
    return found;
  }

  private List<String> typed(Expr e, String... features) {
    return typed(e, List.of(features));
  }

  /** The features of an operation, with those of its result's type. */
  private List<String> typed(Expr e, List<String> features) {
    List<String> found = new ArrayList<>(features);
    Type type = e.type();
    if (type instanceof Named && !(type.underlying() instanceof StructType)) {
      found.add("named type");
    }
    String kind = kind(type);
    switch (kind) {
      case "array", "struct" -> found.add(survey.layout.size(type) == 0 ? tell("zero size") : kind);
      case "interface" -> found.add(kind);
      case "float", "complex" -> found.add(tell(kind));
      default -> {}
    }
    return found;
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static String kind(Type type) {
    Type shape = type.underlying();
    if (shape instanceof Basic basic) {
      return basic.isInteger() ? "integer" : basic.toString().replaceAll("\\d", "");
    }
    if (shape instanceof UnsafePointer) {
      return "unsafe pointer";
    }
    String name = shape.getClass().getSimpleName();
    return name.substring(0, name.length() - "Type".length()).toLowerCase(Locale.ROOT);
  }
}
