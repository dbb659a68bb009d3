package org.goconform.spec.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Type;

/**
 * Finds the function that a method's name stands for. For a call through an interface that is one
 * for each type that the program puts in any interface.
 */
final class Dispatch {
  private static final FuncType DESCRIPTION = new FuncType(List.of(), List.of(Basic.STRING), false);

  private final Linker linker;
  private final Map<Wanted, Table> tables = new LinkedHashMap<>();
  private final Map<Wrapped, Function> wrappers = new HashMap<>();
  private final Map<Type, Function> describers = new LinkedHashMap<>();
  private final Queue<List<Stmt>> unscanned = new ArrayDeque<>();
  private final List<Type> boxed = new ArrayList<>(List.of(Named.RUNTIME_ERROR));
  private final Set<Type> known = new HashSet<>(boxed);

  /** Whether the library looks into values, and so boxes their parts. */
  private boolean reflects;

  private boolean panics;
  private int opened;
  private int described = 1;

  private record Wanted(String name, Type signature) {}

  private record Wrapped(Type receiver, String name) {}

  private static final class Table {
    final Map<Type, Function> implementations = new LinkedHashMap<>();

    /** How many of the boxed types have been looked at. */
    int seen;
  }

  Dispatch(Linker linker) {
    this.linker = linker;
  }

  /** The defined type of a receiver. */
  static Named holder(Type receiver) {
    return (Named) (receiver instanceof PointerType pointer ? pointer.base() : receiver);
  }

  /** Takes note of a body, whose conversions tell which types get into interfaces. */
  void scan(List<Stmt> body) {
    unscanned.add(body);
  }

  /** The {@code Error} or else {@code String} method of each type that a panic's value may have. */
  Map<Type, Function> describers() {
    panics = true;
    return describers;
  }

  /** Fills the tables with what is known so far, and tells whether there was anything new. */
  boolean extend() {
    while (!linker.isPlain() && !unscanned.isEmpty()) {
      IrWalk.walk(unscanned.remove(), (node, line) -> note(node));
    }
    for (; reflects && opened < boxed.size(); opened++) {
      Type type = boxed.get(opened);
      type.parts().forEach(this::box);
      if (type.underlying() instanceof MapType map) {
        box(map.key());
      }
    }
    boolean grown = false;
    for (; panics && described < boxed.size(); described++) {
      Type type = boxed.get(described);
      grown |=
          offer(describers, type, new Wanted("Error", DESCRIPTION))
              || offer(describers, type, new Wanted("String", DESCRIPTION));
    }
    for (Wanted wanted : List.copyOf(tables.keySet())) {
      Table table = Objects.requireNonNull(tables.get(wanted));
      for (; table.seen < boxed.size(); table.seen++) {
        grown |= offer(table.implementations, boxed.get(table.seen), wanted);
      }
    }
    return grown;
  }

  private void note(IrNode node) {
    if (node instanceof Expr.Convert conversion && conversion.type().isInterface()) {
      box(conversion.operand().type());
    }
    reflects |= node instanceof Expr.Host;
  }

  private void box(Type type) {
    if (!type.isInterface() && known.add(type)) {
      boxed.add(type);
    }
  }

  private boolean offer(Map<Type, Function> table, Type type, Wanted wanted) {
    Selection found = Selection.ofMethod(type, wanted.name());
    boolean has = found != null && found.type().equals(wanted.signature());
    if (has) {
      table.put(type, function(type, wanted.name()));
    }
    return has;
  }

  /** {@code operand.name} as a value. */
  Expr value(Expr operand, String name) {
    Selection selection = Selection.candidates(operand.type(), name).get(0);
    Expr receiver = Operations.follow(operand, selection.path());
    if (receiver.type().isInterface()) {
      Table table =
          tables.computeIfAbsent(new Wanted(name, selection.type()), wanted -> new Table());
      return new Expr.Method(selection.type(), receiver, name, table.implementations);
    }
    Named holder = holder(receiver.type());
    Function function =
        holder.equals(Named.RUNTIME_ERROR)
            ? ofRuntimeError(name, (FuncType) selection.type())
            : linker.method(holder, name);
    if (!Objects.requireNonNull(selection.method()).pointerReceiver()) {
      receiver = Operations.throughPointer(receiver);
    } else if (!receiver.type().isPointer()) {
      receiver = new Expr.AddressOf(new PointerType(holder), Variables.addressed(receiver));
    }
    return new Expr.Bound(selection.type(), function, receiver);
  }

  /** A call of a function value. That of a method takes no detour through a method value. */
  static Tuple.Call call(Expr function, List<Expr> arguments) {
    if (function instanceof Expr.Bound method) {
      List<Expr> all = new ArrayList<>(List.of(method.receiver()));
      all.addAll(arguments);
      return new Tuple.Call(new Expr.Func(method.function(), false), all);
    }
    return new Tuple.Call(function, arguments);
  }

  /** The method expression {@code Type.name}. */
  Function function(Type type, String name) {
    return wrappers.computeIfAbsent(
        new Wrapped(type, name),
        absent -> {
          Variable receiver = Variables.temporary(type);
          Expr operand = new Expr.Name(receiver);
          Expr method = value(operand, name);
          if (method instanceof Expr.Bound direct && direct.receiver().equals(operand)) {
            return direct.function();
          }
          Function wrapper = withReceiver(receiver, (FuncType) method.type());
          Tuple.Call call =
              call(
                  method, wrapper.parameters().stream().skip(1).<Expr>map(Expr.Name::new).toList());
          Stmt passing =
              call.size() == 0
                  ? new Stmt.Call(0, call)
                  : new Stmt.Return(0, Operations.results(call));
          boolean follows =
              method instanceof Expr.Bound bound
                  && bound.receiver().equals(Operations.throughPointer(operand));
          wrapper.define(follows ? List.of(refusingNil(operand, name), passing) : List.of(passing));
          return wrapper;
        });
  }

  private static Function ofRuntimeError(String name, FuncType signature) {
    Variable receiver = Variables.temporary(Named.RUNTIME_ERROR);
    Function function = withReceiver(receiver, signature);
    function.markLibrary("runtime.method." + name);
    if (name.equals("Error")) {
      Expr error = new Expr.Convert(Named.ERROR, new Expr.Name(receiver));
      function.define(
          List.of(
              new Stmt.Return(
                  0,
                  List.of(
                      new Expr.Builtin(Basic.STRING, BuiltinKind.ERROR_TEXT, List.of(error))))));
    }
    return function;
  }

  private static Function withReceiver(Variable receiver, FuncType signature) {
    List<Variable> parameters = new ArrayList<>(List.of(receiver));
    signature.parameters().forEach(type -> parameters.add(Variables.temporary(type)));
    Function function =
        new Function(
            new FuncType(
                parameters.stream().map(Variable::type).toList(),
                signature.results(),
                signature.variadic()),
            parameters,
            signature.results().stream().map(Variables::temporary).toList());
    function.markWrapper();
    return function;
  }

  /** The panic of gc for a value method that gets a nil pointer. */
  private static Stmt refusingNil(Expr pointer, String method) {
    Named holder = holder(pointer.type());
    String type = holder.name() + (holder.ownParameters().isEmpty() ? "" : "[...]");
    String text =
        "value method %s.%s.%s called using nil *%s pointer"
            .formatted(holder.packageName(), type, method, type);
    Expr error =
        new Expr.Convert(
            InterfaceType.ANY,
            new Expr.Text(Named.RUNTIME_ERROR, new String(text.getBytes(UTF_8), ISO_8859_1)));
    return new Stmt.If(
        0,
        new Expr.IsNil(Basic.BOOL, pointer),
        List.of(new Stmt.Panic(0, error, Map.of())),
        List.of());
  }
}
