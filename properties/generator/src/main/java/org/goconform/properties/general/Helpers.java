package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.type;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** The small functions that a program declares when it first needs them. */
final class Helpers {
  /** Only the first few calls collect, as that takes long. Then what was freed is used again. */
  private static final String COLLECT =
      """
  var junk [][]int
  func _1() {
    if len(junk) >= 60 { return }
    runtime.GC()
    for i := 0; i < 30; i++ { junk = append(junk, make([]int, i%6+1)) }
  }""";

  private final Sketch sketch;
  private final boolean collects;
  private final Map<Object, Name> declared = new HashMap<>();
  private int turns;

  private record Key(String template, Object type) {}

  Helpers(Sketch sketch) {
    this.sketch = sketch;
    collects = sketch.variety == Variety.LIFETIMES && sketch.dice.oneIn(12);
  }

  /** The value, from a function that may or may not be inlined. */
  Expression passed(Type type, Expression value) {
    return sketch.dice.oneIn(3) ? same(type, value) : opaque(type, value);
  }

  /** The value, which a compiler still knows though it is no constant to Go. */
  Expression same(Type type, Expression value) {
    return call(of("same", type, "func _1(x _2) _2 { return x }"), value);
  }

  /** A function that may or may not be inlined. */
  Expression eitherWay(String stem, Type type, String template) {
    return of(stem, type, sketch.dice.flip() ? template : "//go:noinline\n" + template);
  }

  Expression opaque(Type type, Expression value) {
    return call(of("opaque", type, "//go:noinline\nfunc _1(x _2) _2 { return x }"), value);
  }

  /** A pointer to a new variable that holds the value. */
  Expression boxed(Type type, Expression value) {
    return call(of("box", type, "func _1(x _2) *_2 { return &x }"), value);
  }

  /** The value, from a call that leaves its number in the trace. */
  Expression traced(Type type, Expression value) {
    trace();
    String body = "func _1(n uint32, x _2) _2 { trace = trace*31 + n; return x }";
    return call(
        of("turn", type, sketch.dice.oneIn(3) ? body : "//go:noinline\n" + body),
        integer(++turns),
        value);
  }

  /** A number that is greater at each call. */
  Expression ticket(Type type) {
    trace();
    return call(of("next", type, "func _1() _2 { trace++; return _2(uint8(trace) & 127) }"));
  }

  boolean isTracing() {
    return declared.containsKey("trace");
  }

  private void trace() {
    once("trace", "var _1 uint32");
  }

  /** 1 or 0. */
  Expression number(Expression condition) {
    return call(once("number", "func _1(b bool) int { if b { return 1 }; return 0 }"), condition);
  }

  /** What a deferred call runs to stop a panic and tell of it. */
  Name recovery() {
    return once("recovered", "func _1() { if recover() != nil { println(\"panic\") } }");
  }

  /** A call that overwrites dead stack frames, makes the stack grow and so move, or collects. */
  Expression disturbance() {
    if (collects) {
      return call(once("collect", COLLECT));
    }
    return sketch.dice.oneIn(3)
        ? call(
            once(
                "descend",
                "//go:noinline\nfunc _1(n int) int { var pad [64]int; pad[n&63] = n; if n > 0 { return _1(n-1) + pad[0] }; return 0 }"),
            integer(sketch.dice.pick(20, 70)))
        : call(
            once(
                "scribble",
                "//go:noinline\nfunc _1(n int) int { var pad [48]int; for i := range pad { pad[i] = n - i }; return pad[n&31] }"),
            integer(-7));
  }

  /** Prints a value of a type parameter, if it is of one of the types that the program has. */
  Statement shown(Expression value, Supplier<Block> cases) {
    Name name = name("show");
    if (declared.putIfAbsent("show", name) == null) {
      sketch.declarations.add(Quote.declaration("func _1(x any) { _2 }", name, cases.get()));
    }
    return evaluate(call(name, value));
  }

  Name once(String text, String template) {
    Name name = name(text);
    if (declared.putIfAbsent(text, name) == null) {
      sketch.declarations.addAll(Quote.declarations(template, name));
    }
    return name;
  }

  /** The function for one type, or an instance of a generic one for a type that needs that. */
  Expression of(String stem, Type type, String template) {
    boolean generic =
        TypePool.isOpen(type) || (sketch.variety == Variety.GENERICS && sketch.dice.flip());
    Name name =
        declared.computeIfAbsent(
            new Key(template, generic ? stem : type),
            absent -> {
              Name fresh = sketch.fresh(stem);
              String constraint =
                  stem.equals("next")
                      ? "~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~int64 | ~uint64 | ~int | ~uint | ~uintptr"
                      : "any";
              sketch.declarations.add(
                  generic
                      ? Quote.declaration(
                          template.replace("func _1(", "func _1[E " + constraint + "]("),
                          fresh,
                          "E")
                      : Quote.declaration(template, fresh, type));
              return fresh;
            });
    return generic ? index(name, type(type)) : name;
  }

  /** A number that stands for a string, which may hold bytes that a log would not keep. */
  Expression digest(Expression text) {
    return call(
        once(
            "digest",
            "func _1(s string) (n uint32) { for i := 0; i < len(s); i++ { n = n*31 + uint32(s[i]) + 1 }; return }"),
        convert(Basic.STRING, text));
  }
}
