package org.goconform.runner.triage;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.runner.results.Cause;
import org.goconform.spec.Program;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;

/**
 * The work that a program hands to the runtime. Even a shrunk program does some more to set a fault
 * up and to show it, so its cause is just the rarest operation, with the rarest kind of operand.
 */
final class RuntimeClues implements Clues {
  private static final int LARGE_OBJECT_BYTES = 32 << 10;

  /** Plain data of this size is what programs fill the heap with. */
  private static final int GARBAGE_BYTES = 2 << 10;

  /** The rarer ones come first. */
  private enum Clue {
    RANGE_STRING,
    INTEGER_TO_STRING,
    STRING_TO_RUNES,
    RUNES_TO_STRING,
    STORE_DURING_RANGE,
    RANGE_MAP,
    COMPARE_INTERFACE,
    DELETE,
    MAP_READ,
    MAP_STORE,
    STRING_TO_BYTES,
    BYTES_TO_STRING,
    CONCATENATION,
    COMPARE_STRING,
    COPY,
    APPEND,
    FULL_SLICE,
    SLICE,
    MAKE_MAP,
    MAKE_SLICE,
    INDEX,

    LARGE_KEY,
    LARGE_ELEMENT,
    POINTER_IN_INTERFACE,
    STRUCT_IN_INTERFACE,
    POINTER_KEY,
    INTERFACE_KEY,
    FLOAT_KEY,
    STRING_KEY,
    EMPTY_ELEMENT,

    COLLECTION,
    INTERIOR_POINTER,
    LARGE_OBJECT,
    MEASURED_ADDRESS;

    String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private static final Set<Clue> OPERATIONS = EnumSet.range(Clue.RANGE_STRING, Clue.INDEX);
  private static final Set<Clue> OPERANDS = EnumSet.range(Clue.LARGE_KEY, Clue.EMPTY_ELEMENT);

  /** What a collector can get wrong, the most particular first. */
  private static final List<Clue> COLLECTED =
      List.of(
          Clue.MEASURED_ADDRESS,
          Clue.INTERIOR_POINTER,
          Clue.LARGE_OBJECT,
          Clue.POINTER_KEY,
          Clue.RANGE_MAP,
          Clue.APPEND,
          Clue.CONCATENATION,
          Clue.MAP_STORE);

  private final Survey<Clue> survey;
  private int endOfRange;

  RuntimeClues(Program program, WordSize word) {
    survey = new Survey<>(word);
    survey.walk(
        program,
        node -> {
          if (node instanceof Stmt statement) {
            statement(statement);
          } else if (node instanceof Expr expression) {
            expression(expression);
          } else if (node instanceof Tuple.Lookup lookup) {
            map(Clue.MAP_READ, lookup.map());
          }
        });
  }

  @Override
  public SortedSet<String> all(int onLine) {
    return words(on(onLine).stream());
  }

  @Override
  public SortedSet<String> telling(int onLine) {
    Set<Clue> found = on(onLine);
    Optional<Clue> operand = found.stream().filter(OPERANDS::contains).findFirst();
    if (operand.filter(clue -> clue == Clue.LARGE_KEY || clue == Clue.LARGE_ELEMENT).isPresent()) {
      return words(operand.stream());
    }
    if (found.contains(Clue.COLLECTION)) {
      Stream<Clue> spoilt = COLLECTED.stream().filter(found::contains).limit(1);
      return words(Stream.concat(Stream.of(Clue.COLLECTION), spoilt));
    }
    if (operand.filter(clue -> Cause.SPOILS_MEMORY.contains(clue.words())).isPresent()) {
      return words(operand.stream());
    }
    // A range is handed no key, so the type of the keys is beside the point.
    Stream<Clue> operands = found.contains(Clue.RANGE_MAP) ? Stream.empty() : operand.stream();
    return words(Stream.concat(found.stream().filter(OPERATIONS::contains).limit(1), operands));
  }

  @Override
  public Set<Integer> linesOf(String clue) {
    return survey
        .on(0)
        .filter(each -> each.words().equals(clue))
        .map(survey::linesOf)
        .findAny()
        .orElse(Set.of());
  }

  private Set<Clue> on(int onLine) {
    Set<Clue> found = EnumSet.noneOf(Clue.class);
    survey.on(onLine).forEach(found::add);
    return found;
  }

  private static SortedSet<String> words(Stream<Clue> clues) {
    return clues.map(Clue::words).collect(Collectors.toCollection(TreeSet::new));
  }

  private void note(Clue clue, boolean present) {
    if (present) {
      note(clue);
    }
  }

  private void note(Clue clue) {
    survey.note(clue);
  }

  private void statement(Stmt statement) {
    if (statement instanceof Stmt.Update update) {
      note(Clue.CONCATENATION, update.value().type().underlying() == Basic.STRING);
    } else if (statement instanceof Stmt.Delete delete) {
      map(Clue.DELETE, delete.map());
    } else if (statement instanceof Stmt.Range range) {
      note(Clue.RANGE_STRING, range.operand().type().underlying() == Basic.STRING);
      if (range.operand().type().underlying() instanceof MapType) {
        map(Clue.RANGE_MAP, range.operand());
        IrWalk.walk(range.body(), (node, at) -> endOfRange = Math.max(endOfRange, at));
      }
    } else if (statement instanceof Stmt.Measure measure) {
      note(Clue.MEASURED_ADDRESS, measure.what() == Measurement.ADDRESS);
    } else {
      note(Clue.COLLECTION, statement instanceof Stmt.Collect);
    }
  }

  private void expression(Expr expression) {
    if (expression instanceof Expr.Builtin call) {
      builtin(call);
    } else if (expression instanceof Expr.MapIndex index) {
      map(survey.isAssigned(index) ? Clue.MAP_STORE : Clue.MAP_READ, index.map());
      note(Clue.STORE_DURING_RANGE, survey.isAssigned(index) && survey.line() <= endOfRange);
    } else if (expression instanceof Expr.MapLiteral literal && !literal.entries().isEmpty()) {
      map(Clue.MAP_STORE, literal);
    } else if (expression instanceof Expr.Slice slice) {
      note(slice.max() == null ? Clue.SLICE : Clue.FULL_SLICE);
      note(Clue.INTERIOR_POINTER, slice.low() != null);
    } else if (expression instanceof Expr.AddressOf address) {
      note(Clue.INTERIOR_POINTER, !(address.operand() instanceof Expr.Name));
    } else if (expression instanceof Expr.New allocation) {
      allocation(allocation.initial().type(), 1);
    } else if (expression instanceof Expr.Convert convert) {
      conversion(convert.operand().type().underlying(), convert.type().underlying());
    } else if (expression instanceof Expr.Compare compare) {
      note(Clue.COMPARE_INTERFACE, has(compare.left().type(), InterfaceType.class::isInstance));
      note(Clue.COMPARE_STRING, has(compare.left().type(), Basic.STRING::equals));
    } else {
      note(Clue.CONCATENATION, expression instanceof Expr.Concat);
      note(Clue.INDEX, expression instanceof Expr.Index);
    }
  }

  private void builtin(Expr.Builtin call) {
    note(Clue.COPY, call.kind() == Expr.Builtin.Kind.COPY);
    note(
        Clue.APPEND,
        call.kind() == Expr.Builtin.Kind.APPEND || call.kind() == Expr.Builtin.Kind.APPEND_ALL);
    if (call.kind() != Expr.Builtin.Kind.MAKE) {
      return;
    }
    if (call.type().underlying() instanceof SliceType slice) {
      note(Clue.MAKE_SLICE);
      note(Clue.EMPTY_ELEMENT, survey.layout.size(slice.element()) == 0);
      if (call.arguments().get(call.arguments().size() - 1) instanceof Expr.Constant constant
          && constant.value() instanceof Value.Int count) {
        allocation(slice.element(), count.value());
      }
    } else {
      note(Clue.MAKE_MAP);
    }
  }

  private void allocation(Type element, long count) {
    long bytes = survey.layout.size(element, count);
    boolean pointers = Layout.hasPointers(element);
    note(Clue.LARGE_OBJECT, pointers && bytes > LARGE_OBJECT_BYTES);
    note(Clue.COLLECTION, !pointers && bytes >= GARBAGE_BYTES && bytes <= LARGE_OBJECT_BYTES);
  }

  private void conversion(Type from, Type to) {
    if (to instanceof InterfaceType) {
      note(Clue.POINTER_IN_INTERFACE, from instanceof PointerType);
      note(Clue.STRUCT_IN_INTERFACE, holdsStruct(from) && from.comparable());
    } else if (from == Basic.STRING && to instanceof SliceType slice) {
      note(isBytes(slice) ? Clue.STRING_TO_BYTES : Clue.STRING_TO_RUNES);
    } else if (to == Basic.STRING && from instanceof SliceType slice) {
      note(isBytes(slice) ? Clue.BYTES_TO_STRING : Clue.RUNES_TO_STRING);
    } else {
      note(Clue.INTEGER_TO_STRING, to == Basic.STRING && from != Basic.STRING);
    }
  }

  private void map(Clue operation, Expr map) {
    MapType type = (MapType) map.type().underlying();
    note(operation);
    note(Clue.LARGE_KEY, survey.isLarge(type.key()));
    note(Clue.LARGE_ELEMENT, survey.isLarge(type.element()));
    note(Clue.POINTER_KEY, has(type.key(), PointerType.class::isInstance));
    note(Clue.INTERFACE_KEY, has(type.key(), InterfaceType.class::isInstance));
    note(
        Clue.FLOAT_KEY,
        has(type.key(), part -> part instanceof Basic b && (b.isFloat() || b.isComplex())));
    note(Clue.STRING_KEY, has(type.key(), Basic.STRING::equals));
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
