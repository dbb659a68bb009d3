package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrVisitor;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** The work that each kind of node hands to the runtime, apart from that of its parts. */
final class ClueFinder implements IrVisitor<List<Clue>> {
  private static final int LARGE_OBJECT_BYTES = 32 << 10;

  /** Plain data of this size is what programs fill the heap with. */
  private static final int GARBAGE_BYTES = 2 << 10;

  private final Survey<Clue> survey;
  private int endOfRange;

  ClueFinder(Survey<Clue> survey) {
    this.survey = survey;
  }

  @Override
  public List<Clue> visit(Stmt.Block s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Assign s) {
    survey.assigns(s.targets());
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Update s) {
    survey.assigns(List.of(s.target()));
    return when(Clue.CONCATENATION, s.value().type().underlying() == Basic.STRING);
  }

  @Override
  public List<Clue> visit(Stmt.Call s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Defer s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Delete s) {
    return map(Clue.DELETE, s.map());
  }

  @Override
  public List<Clue> visit(Stmt.Clear s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Print s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Panic s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.If s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.For s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Range s) {
    Type type = s.operand().type().underlying();
    if (!(type instanceof MapType)) {
      return type instanceof ChanType
          ? List.of(Clue.RECEIVE)
          : when(Clue.RANGE_STRING, type == Basic.STRING);
    }
    IrWalk.walk(s.body(), (node, at) -> endOfRange = Math.max(endOfRange, at));
    return map(Clue.RANGE_MAP, s.operand());
  }

  @Override
  public List<Clue> visit(Stmt.Switch s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Branch s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Return s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Go s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Send s) {
    return List.of(Clue.SEND);
  }

  @Override
  public List<Clue> visit(Stmt.Close s) {
    return List.of(Clue.CLOSE);
  }

  @Override
  public List<Clue> visit(Stmt.Select s) {
    return List.of(Clue.SELECT);
  }

  @Override
  public List<Clue> visit(Stmt.Collect s) {
    return List.of(Clue.COLLECTION);
  }

  @Override
  public List<Clue> visit(Stmt.Buckets s) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Stmt.Measure s) {
    return when(Clue.MEASURED_ADDRESS, s.what() == Measurement.ADDRESS);
  }

  @Override
  public List<Clue> visit(Expr.Constant e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Text e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Zero e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Name e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Blank e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Func e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Unary e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Binary e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.MakeComplex e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Concat e) {
    return List.of(Clue.CONCATENATION);
  }

  @Override
  public List<Clue> visit(Expr.Compare e) {
    return all(
        when(Clue.COMPARE_INTERFACE, has(e.left().type(), InterfaceType.class::isInstance)),
        when(Clue.COMPARE_STRING, has(e.left().type(), Basic.STRING::equals)));
  }

  @Override
  public List<Clue> visit(Expr.IsNil e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Logical e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Index e) {
    return List.of(Clue.INDEX);
  }

  @Override
  public List<Clue> visit(Expr.MapIndex e) {
    return survey.isAssigned(e)
        ? all(
            map(Clue.MAP_STORE, e.map()),
            when(Clue.STORE_DURING_RANGE, survey.line() <= endOfRange))
        : map(Clue.MAP_READ, e.map());
  }

  @Override
  public List<Clue> visit(Expr.Select e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Deref e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.AddressOf e) {
    return when(Clue.INTERIOR_POINTER, !(e.operand() instanceof Expr.Name));
  }

  @Override
  public List<Clue> visit(Expr.New e) {
    return allocation(e.initial().type(), 1);
  }

  @Override
  public List<Clue> visit(Expr.Slice e) {
    return all(
        List.of(e.max() == null ? Clue.SLICE : Clue.FULL_SLICE),
        when(Clue.INTERIOR_POINTER, e.low() != null));
  }

  @Override
  public List<Clue> visit(Expr.Composite e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.MapLiteral e) {
    return e.entries().isEmpty() ? List.of() : map(Clue.MAP_STORE, e);
  }

  @Override
  public List<Clue> visit(Expr.Convert e) {
    return conversion(e.operand().type().underlying(), e.type().underlying());
  }

  @Override
  public List<Clue> visit(Expr.Assert e) {
    return when(Clue.ASSERTION_TO_INTERFACE, hasOwnMethods(e.type()));
  }

  @Override
  public List<Clue> visit(Expr.Pick e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Builtin e) {
    return switch (e.kind()) {
      case COPY -> List.of(Clue.COPY);
      case APPEND, APPEND_ALL -> List.of(Clue.APPEND);
      case MAKE -> make(e);
      case UNSAFE_SLICE -> List.of(Clue.UNSAFE_SLICE);
      case UNSAFE_STRING -> List.of(Clue.UNSAFE_STRING);
      case UNSAFE_ADD, SLICE_DATA, STRING_DATA -> List.of(Clue.INTERIOR_POINTER);
      case LEN, CAP, MIN, MAX, RECOVER, ERROR_TEXT -> List.of();
    };
  }

  @Override
  public List<Clue> visit(Expr.Method e) {
    return when(Clue.METHOD_TABLE, hasOwnMethods(e.receiver().type()));
  }

  @Override
  public List<Clue> visit(Expr.Bound e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Expr.Host e) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Tuple.Receive t) {
    return List.of(Clue.RECEIVE);
  }

  @Override
  public List<Clue> visit(Tuple.Call t) {
    return List.of();
  }

  @Override
  public List<Clue> visit(Tuple.Lookup t) {
    return map(Clue.MAP_READ, t.map());
  }

  @Override
  public List<Clue> visit(Tuple.TypeTest t) {
    return when(Clue.ASSERTION_TO_INTERFACE, hasOwnMethods(t.asserted()));
  }

  private static List<Clue> when(Clue clue, boolean present) {
    return present ? List.of(clue) : List.of();
  }

  @SafeVarargs
  private static List<Clue> all(List<Clue>... groups) {
    List<Clue> clues = new ArrayList<>();
    for (List<Clue> group : groups) {
      clues.addAll(group);
    }
    return clues;
  }

  private List<Clue> make(Expr.Builtin call) {
    if (!(call.type().underlying() instanceof SliceType slice)) {
      return List.of(
          call.type().underlying() instanceof ChanType ? Clue.MAKE_CHANNEL : Clue.MAKE_MAP);
    }
    Expr room = call.arguments().get(call.arguments().size() - 1);
    return all(
        List.of(Clue.MAKE_SLICE),
        when(Clue.EMPTY_ELEMENT, survey.layout.size(slice.element()) == 0),
        (room instanceof Expr.Constant constant && constant.value() instanceof Value.Int count)
            ? allocation(slice.element(), count.value())
            : List.of());
  }

  private List<Clue> allocation(Type element, long count) {
    long bytes = survey.layout.size(element, count);
    return Layout.hasPointers(element)
        ? when(Clue.LARGE_OBJECT, bytes > LARGE_OBJECT_BYTES)
        : when(Clue.COLLECTION, bytes >= GARBAGE_BYTES && bytes <= LARGE_OBJECT_BYTES);
  }

  private static List<Clue> conversion(Type from, Type to) {
    if (to instanceof InterfaceType) {
      return all(
          when(Clue.POINTER_IN_INTERFACE, from instanceof PointerType),
          when(Clue.STRUCT_IN_INTERFACE, holdsStruct(from) && from.comparable()));
    }
    if (from == Basic.STRING && to instanceof SliceType slice) {
      return List.of(isBytes(slice) ? Clue.STRING_TO_BYTES : Clue.STRING_TO_RUNES);
    }
    if (to == Basic.STRING && from instanceof SliceType slice) {
      return List.of(isBytes(slice) ? Clue.BYTES_TO_STRING : Clue.RUNES_TO_STRING);
    }
    return when(Clue.INTEGER_TO_STRING, to == Basic.STRING && from != Basic.STRING);
  }

  private List<Clue> map(Clue operation, Expr map) {
    MapType type = (MapType) map.type().underlying();
    return all(
        List.of(operation),
        when(Clue.LARGE_KEY, survey.isLarge(type.key())),
        when(Clue.LARGE_ELEMENT, survey.isLarge(type.element())),
        when(Clue.POINTER_KEY, has(type.key(), PointerType.class::isInstance)),
        when(Clue.INTERFACE_KEY, has(type.key(), InterfaceType.class::isInstance)),
        when(
            Clue.FLOAT_KEY,
            has(type.key(), part -> part instanceof Basic b && (b.isFloat() || b.isComplex()))),
        when(Clue.STRING_KEY, has(type.key(), Basic.STRING::equals)));
  }

  /** Programs use {@code error} only to show a panic, so it is no clue. */
  private static boolean hasOwnMethods(Type type) {
    return type.underlying() instanceof InterfaceType it
        && !it.methods().isEmpty()
        && !type.equals(Named.ERROR);
  }

  private static boolean holdsStruct(Type type) {
    return type.underlying() instanceof ArrayType array
        ? holdsStruct(array.element())
        : type.underlying() instanceof StructType;
  }

  private static boolean isBytes(SliceType slice) {
    return slice.element().underlying() == Basic.UINT8;
  }

  /** Whether the type, or a field or an element within it, passes a test. */
  private static boolean has(Type type, Predicate<Type> test) {
    Type shape = type.underlying();
    if (shape instanceof StructType struct) {
      return struct.fields().stream().anyMatch(field -> has(field.type(), test));
    }
    return shape instanceof ArrayType array ? has(array.element(), test) : test.test(shape);
  }
}
