package org.goconform.reference.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.Parts;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * What the analyses know of the library from its documentation, and could not tell from its code.
 */
public final class Contracts {
  private static final Pattern PRINTER = Pattern.compile("fmt\\.(?:P|Fp)rint(?:f|ln)?");
  private static final Pattern FORMATTER =
      Pattern.compile("fmt\\.(?:(?:P|Sp)rint(?:f|ln)?|Errorf)");
  private static final Pattern COMPUTING =
      Pattern.compile(
          "(?:strings|strconv|math|bits|math/bits|unicode|utf8|unicode/utf8|errors)\\.[A-Z]\\w*");
  private static final Set<String> FORMATTING_METHODS =
      Set.of("Error", "String", "GoString", "Format");
  private static final Set<String> SORTS = Set.of("slices.Sort", "sort.Ints", "sort.Strings");

  private Contracts() {}

  public static boolean isPrinter(Function function) {
    return PRINTER.matcher(function.name()).matches();
  }

  /** Whether it only reads what its operands lead to, calls their methods, and perhaps prints. */
  static boolean isFormatter(Function function) {
    return function.isLibrary() && FORMATTER.matcher(function.name()).matches();
  }

  /** The operands of a call of such a function, where they are listed; or else null. */
  public static @Nullable List<Expr> formatted(Tuple.Call call) {
    if (!(call.function() instanceof Expr.Func func) || !isFormatter(func.function())) {
      return null;
    }
    Expr list = call.arguments().get(call.arguments().size() - 1);
    return list instanceof Expr.Zero || list instanceof Expr.Composite
        ? list.operands().stream()
            .map(e -> e instanceof Expr.Convert boxed ? boxed.operand() : e)
            .toList()
        : null;
  }

  /** Whether its results depend on its arguments alone, and it does nothing else but panic. */
  static boolean isPure(Function function) {
    return function.isLibrary()
        && COMPUTING.matcher(function.name()).matches()
        && function.type().parameters().stream().allMatch(type -> type instanceof Basic);
  }

  /** Whether fmt prints any value of the type without calling a method. */
  public static boolean isInert(Type type) {
    return !holds(
        type,
        part ->
            part.isInterface()
                || FORMATTING_METHODS.stream()
                    .anyMatch(name -> Selection.ofMethod(part, name) != null));
  }

  /** Whether the type passes a test, or one that a value of it leads to. */
  static boolean holds(Type type, Predicate<Type> test) {
    return within(type).stream().anyMatch(test);
  }

  /** The type, and all that a value of it leads to. */
  static Set<Type> within(Type type) {
    Set<Type> found = new HashSet<>();
    Deque<Type> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      Type next = pending.pop();
      if (found.add(next)) {
        pending.addAll(next.parts());
        if (next.underlying() instanceof MapType map) {
          pending.add(map.key());
        }
      }
    }
    return found;
  }

  /** The functions of the program's own that one of the library's may call by name. */
  static Set<Function> callbacks(Function function) {
    Set<Function> own = new HashSet<>();
    Set<Function> seen = new HashSet<>();
    new Parts() {
      @Override
      protected void take(IrNode node) {
        node.addParts(this);
      }

      @Override
      protected void mention(Function callee) {
        if (!callee.isLibrary() && !callee.isWrapper()) {
          own.add(callee);
        } else if (seen.add(callee)) {
          add(callee.body());
        }
      }
    }.add(function);
    return own;
  }

  /** Whether a call has the same outcome in any order of the maps that it ranges over. */
  public static boolean ignoresMapOrder(Tuple.Call call) {
    return switch (name(call)) {
      case "maps.Equal" -> true;
      case "maps.Collect", "maps.Insert" -> source(call).equals("maps.All");
      case "slices.Sorted" ->
          (source(call).equals("maps.Keys") || source(call).equals("maps.Values"))
              && sortsAlike(call.signature().results().get(0));
      default -> false;
    };
  }

  /** The function whose result is the last argument. */
  private static String source(Tuple.Call call) {
    return call.arguments().get(call.arguments().size() - 1) instanceof Expr.Pick pick
            && pick.tuple() instanceof Tuple.Call inner
        ? name(inner)
        : "";
  }

  /** A range over one of the iterators of package maps, as one over the map. */
  public static Optional<Stmt.Range> asRangeOverMap(Stmt.Range s) {
    if (!(s.operand() instanceof Expr.Pick pick && pick.tuple() instanceof Tuple.Call call)) {
      return Optional.empty();
    }
    boolean values = name(call).equals("maps.Values");
    if (!values && !name(call).equals("maps.Keys") && !name(call).equals("maps.All")) {
      return Optional.empty();
    }
    return Optional.of(
        new Stmt.Range(
            s.line(),
            s.label(),
            values ? null : s.key(),
            values ? s.key() : s.value(),
            call.arguments().get(0),
            true,
            s.body()));
  }

  /** Finds each range that only gathers its entries in a new slice, which is sorted next. */
  public static void findSortedLoops(List<Stmt> block, Consumer<Stmt.Label> found) {
    for (int i = 1; i + 1 < block.size(); i++) {
      if (block.get(i) instanceof Stmt.Range loop
          && block.get(i + 1) instanceof Stmt.Call sort
          && SORTS.contains(name(sort.call()))
          && sort.call().arguments().get(0) instanceof Expr.Name slice
          && sortsAlike(slice.type())
          && declaresFresh(block.get(i - 1), slice)
          && gathers(loop, slice)) {
        found.accept(loop.label());
      }
    }
  }

  private static boolean declaresFresh(Stmt s, Expr.Name slice) {
    return s instanceof Stmt.Assign assign
        && assign.declared().equals(List.of(slice.variable()))
        && assign.values().size() == 1
        && (assign.values().get(0) instanceof Expr.Zero
            || assign.values().get(0) instanceof Expr.Composite
            || Exprs.is(assign.values().get(0), BuiltinKind.MAKE));
  }

  private static boolean gathers(Stmt.Range loop, Expr.Name slice) {
    return loop.body().size() == 1
        && loop.body().get(0) instanceof Stmt.Assign assign
        && assign.targets().equals(List.of(slice))
        && assign.values().get(0) instanceof Expr.Builtin append
        && append.kind() == BuiltinKind.APPEND
        && append.arguments().get(0).equals(slice)
        && append.arguments().stream()
            .skip(1)
            .allMatch(e -> Exprs.isName(e, loop.key()) || Exprs.isName(e, loop.value()));
  }

  private static boolean sortsAlike(Type slice) {
    return slice.element().isInteger() || slice.element().isString();
  }

  private static String name(Tuple.Call call) {
    return call.function() instanceof Expr.Func func ? func.function().name() : "";
  }
}
