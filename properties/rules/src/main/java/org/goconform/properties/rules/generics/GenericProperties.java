package org.goconform.properties.rules.generics;

import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.RECEIVERS;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Boxed;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class GenericProperties extends Conformance {
  @Property
  @Rule("generic.zero")
  void everyWayToAZeroOfATypeParameterGivesThatOfTheArgument(
      @ForAll GoType first, @ForAll GoType second, @ForAll Script go) {
    go.function(
        "func zero[P any](v P) P {\nfor n := 0; n < 2; n++ {\n$1\nv, z = z, v\n}\nreturn v\n}",
        go.oneOf(
            "var z P",
            "z := *new(P)",
            "z := make([]P, 2)[n]",
            "z := map[int]P{2: v}[n]",
            "z := [2]P{}[n]",
            "z := struct{ pad byte; v P }{pad: 1}.v",
            "z, _ := any(nil).(P)",
            "z := func() (r P) { return }()"));

    for (GoType type : List.of(first, second)) {
      go.then(
          "{\nv := zero[$1]($2)\n$3\n}", go.use(type), type.literal(go.tag()), type.printing("v"));
    }

    check(go.source(), outcome -> assertThat(outcome).printed(first.shown(0), second.shown(0)));
  }

  @Property
  @Rule("generic.copy")
  void aValueOfATypeParameterIsCopiedWhole(
      @ForAll GoType type, @ForAll Home home, @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);
    go.declare("type Box[P any] struct {\npad byte\nv P\n}")
        .function(
            "func exchange[P any](p *P, v P) P {\n$1\n}",
            go.oneOf(
                "held := *p\n*p = v\nreturn held",
                "*p, v = v, *p\nreturn v",
                "a := [2]P{*p, v}\nb := a\na[0], *p = v, b[1]\nreturn b[0]",
                "a := Box[P]{v: *p}\nb := a\na.v, *p = v, v\nreturn b.v",
                "m := map[int]P{1: *p}\n*p = v\nreturn m[1]",
                "var i any = Box[P]{v: *p}\n*p = v\nreturn i.(Box[P]).v",
                "defer func(w P) { *p = w }(v)\nv = *p\nreturn v"));

    go.let("y", type, changed)
        .then("z := exchange$1(&$2, y)", go.omitsDefault() ? "" : "[" + type + "]", x)
        .then(type.overwrite("y", go.tag()))
        .print(type, "z")
        .print(type, x);

    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(old, changed)));
  }

  /** The fields of a stack of {@code P}, and the bodies of its methods. */
  enum Storage {
    SLICE("items []P", "s.items = append(s.items, v)", "v = s.items[s.n]\ns.items = s.items[:s.n]"),
    ARRAY("items [6]P", "s.items[s.n] = v", "v, s.items[s.n] = s.items[s.n], v"),
    MAP(
        "items map[int]P",
        "if s.items == nil {\ns.items = map[int]P{}\n}\ns.items[s.n] = v",
        "v = s.items[s.n]\ndelete(s.items, s.n)"),
    LIST(
        "top P\nrest *Stack[P]",
        "below := *s\ns.top, s.rest = v, &below",
        "v = s.top\n*s = *s.rest"),
    CLOSURES(
        "items []func() P",
        "s.items = append(s.items[:s.n], func() P { return v })",
        "v = s.items[s.n]()");

    final String fields;
    final String push;
    final String pop;

    Storage(String fields, String push, String pop) {
      this.fields = fields;
      this.push = push;
      this.pop = pop;
    }
  }

  @Property
  @Rule("generic.container")
  void twoInstancesOfAContainerEachGiveBackWhatTheyGot(
      @ForAll Storage storage,
      @ForAll @Size(min = 1, max = 6) Row row,
      @ForAll GoType other,
      @ForAll Script go) {
    GoType type = go.use(row).type();
    go.declare("type Stack[P any] struct {\nn int\n$1\n}", storage.fields)
        .function("func (s *Stack[P]) push(v P) {\n$1\ns.n++\n}", storage.push)
        .function("func (s *Stack[Q]) pop() (v Q) {\ns.n--\n$1\nreturn\n}", storage.pop);

    go.zero("a", "Stack[" + type + "]")
        .zero("b", "Stack[" + go.use(other) + "]")
        .then("for i := $1; i > 0; i-- {", row.size())
        .then("a.push($1)\nb.push($2)\n}", type.computed("i"), other.computed("i"))
        .then(
            "for a.n > 0 {\nv, w := a.pop(), b.pop()\nprintln($1, $2)\n}",
            type.show("v"),
            other.show("w"));

    List<String> lines =
        row.tags().stream().map(tag -> Go.line(type.shown(tag), other.shown(tag))).toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("generic.slice-shares")
  void aPartOfASliceOfATypeParameterSharesItsArrayAndKeepsItsType(
      @ForAll @Size(min = 1, max = 6) Row row, @ForAll Cut cut, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    Bounds part = cut.within(row.size(), 1);
    int changed = go.tag();
    go.declare("type List []$1", type)
        .function(
            "func put[S ~[]E, E any](s S, low, high int, v E) any {\nw := s[low:high]\n$1\nreturn w\n}",
            go.oneOf(
                "w[len(w)-1] = v",
                "w = append(w[:len(w)-1], v)",
                "copy(w[len(w)-1:], S{v})",
                "p := &w[len(w)-1]\n*p = v"));

    go.then(
            "w, ok := put(List(s), $1, $2, $3).(List)",
            go.operand(part.low()),
            go.operand(part.high()),
            type.typed(changed))
        .then("println(ok, len(w), cap(w))")
        .printAll(type, "s");

    List<String> lines =
        Lines.of(
            Go.line(true, part.length(), row.size() - part.low()),
            row.with(part.high() - 1, changed));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("generic.operations")
  void anIndexedStoreReachesTheCallerUnlessTheArgumentIsAnArray(
      @ForAll @Size(min = 1, max = 4) Row row,
      @ForAll Index index,
      @ForAll boolean isArray,
      @ForAll Script go) {
    GoType type = row.declareArray(go, "a").type();
    int at = index.in(row);
    int changed = go.tag();
    go.function(
        "func put[C ~$1 | ~*$1 | ~[]$2](c C, i int) int {\nc[i] = $3\n$4\nreturn len(c)\n}",
        row.arrayType(),
        type,
        type.literal(changed),
        type.printing("c[i]"));

    go.then("println(put($1, $2))", isArray ? "a" : go.oneOf("&a", "a[:]"), go.operand(at))
        .printAll(type, "a");

    List<String> lines =
        Lines.of(type.shown(changed), row.size(), isArray ? row : row.with(at, changed));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule(value = "generic.operations", part = 2)
  void arithmeticAndConversionsWrapAtTheWidthOfTheArgument(
      @ForAll IntegerType from,
      @ForAll IntegerType to,
      @ForAll @IntRange(min = 1, max = 3) int step,
      @ForAll Script go) {
    BigInteger sum = from.wrap(from.max().add(BigInteger.valueOf(step)));
    go.declare(
            "type Integer interface {\n~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64\n}")
        .declare("type Count $1", from)
        .function(
            "func add[To, From Integer](n From) (From, To) {\nn += $1\nreturn n >> 1, To(n)\n}",
            step);

    go.then(
            "half, other := add[$1]($2)",
            to,
            go.variable(go.oneOf("Count", from.toString()), from.max()))
        .then("println(half, other)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(sum.shiftRight(1), to.wrap(sum)));
  }

  @Property
  @Rule("generic.comparable")
  void comparableValuesAreEqualAndOneKeyJustIfTheirArgumentsAre(
      @ForAll @Of(PLAIN) GoType type,
      @ForAll @Size(min = 1, max = 12) List<@IntRange(min = 1, max = 10) Integer> tags,
      @ForAll Script go) {
    Row row = go.use(new Row(type, tags));
    String wrapped = go.oneOf("K(v)", "any(v)", "[1]K{v}", "Pair[K]{v}");
    String key = wrapped.substring(0, wrapped.length() - "(v)".length());
    go.declare("type Pair[K comparable] struct{ k K }")
        .function(
            """
            func count[K comparable](s []K, wanted K) (keys, equal int) {
            seen := map[$1]bool{}
            for _, v := range s {
            seen[$2] = true
            if v == wanted {
            equal++
            }
            }
            return len(seen), equal
            }""",
            key,
            wrapped);

    go.then(
            "keys, equal := count([]$1{$2}, $3)",
            type,
            row.literals(),
            type.computed(go.variable("int", row.tag(0))))
        .then("println(keys, equal)");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printedLine(Set.copyOf(tags).size(), Collections.frequency(tags, row.tag(0))));
  }

  @Provide
  Arbitrary<String> uncomparable() {
    return Boxed.uncomparable();
  }

  @Property
  @Rule("generic.comparable-panics")
  void anInterfaceArgumentPanicsOnAValueThatCannotBeCompared(
      @ForAll("uncomparable") String value, @ForAll Script go) {
    String argument = go.oneOf("any", "[1]any", "struct{ v any }");
    String wrap = argument.equals("any") ? "$1($2)" : "$1{$2}";
    go.function(
        "func same[K comparable](a, b K) bool {\n$1\n}",
        go.oneOf(
            "return a == b",
            "return [1]K{a} == [1]K{b}",
            "m := map[K]bool{}\nm[a] = true\nreturn m[b]"));

    for (String held : List.of("1", value)) {
      go.then("println(same($1, $1))", Go.text(wrap, argument, held));
    }

    check(go.source(), outcome -> assertThat(outcome).printed(true).panicked());
  }

  /** Two types that a compiler may give one shape, and whether they are identical. */
  record Pair(String first, String second, boolean identical) {}

  @Provide
  Arbitrary<Pair> pairs() {
    return Arbitraries.of(
        new Pair("int", "int", true),
        new Pair("byte", "uint8", true),
        new Pair("[]rune", "[]int32", true),
        new Pair("*Count", "*Count", true),
        new Pair("func(a int)", "func(b int)", true),
        new Pair("[]any", "[]interface{}", true),
        new Pair("Box[Count]", "Box[Count]", true),
        new Pair("int", "Count", false),
        new Pair("int", "uint", false),
        new Pair("*int", "*Count", false),
        new Pair("*int", "*string", false),
        new Pair("[]int", "[]Count", false),
        new Pair("[1]int", "[2]int", false),
        new Pair("map[int]int", "map[int]Count", false),
        new Pair("struct{ a int }", "struct{ b int }", false),
        new Pair("func([]int)", "func(...int)", false),
        new Pair("Box[int]", "Box[Count]", false));
  }

  @Property
  @Rule("generic.instances")
  void instancesAreOneTypeJustIfTheirArgumentsAre(@ForAll("pairs") Pair pair, @ForAll Script go) {
    go.declare("type Count int")
        .declare("type Box[P any] $1", go.oneOf("struct{ v P }", "struct{}", "[]P", "int"))
        .function("func box[P any]() any { return *new(Box[P]) }")
        .function("func isBox[P any](x any) bool {\n_, ok := x.(Box[P])\nreturn ok\n}");

    go.then("x := " + go.oneOf("box[$1]()", "any(*new(Box[$1]))"), pair.first)
        .then(
            "_, ok := x.(Box[$2])\nprintln(ok, isBox[$2](x), isBox[$1](x))",
            pair.first,
            pair.second);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(pair.identical, pair.identical, true));
  }

  @Property
  @Rule("generic.dynamic-type")
  void aValueOfATypeParameterHasTheArgumentForItsDynamicType(
      @ForAll("pairs") Pair pair, @ForAll Script go) {
    String around = go.oneOf("", "", "*", "[]", "[2]", "map[string]", "func() ");
    go.declare("type Count int\ntype Box[P any] struct{ v P }")
        .function("func held[P any]() any {\nvar v $1P\nreturn v\n}", around)
        .function(
            "func is[P any](x any) bool {\n"
                + go.oneOf(
                    "_, ok := x.($1P)\nreturn ok",
                    "switch x.(type) {\ncase nil:\ncase $1P:\nreturn true\n}\nreturn false",
                    "switch v := x.(type) {\ncase bool, $1P:\nreturn v != nil\n}\nreturn false")
                + "\n}",
            around);

    go.then("x := held[$1]()\n_, ok := x.($3$2)", pair.first, pair.second, around)
        .then("println(ok, is[$2](x), is[$1](x), is[$1](nil))", pair.first, pair.second);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(pair.identical, pair.identical, true, false));
  }

  @Property
  @Rule("generic.methods")
  void aMethodOfAConstraintCopiesOrSharesAsThatOfTheArgumentDoes(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll boolean pointerMethod,
      @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);
    String receiver = pointerMethod ? "(*r)" : "r";
    go.declare("type Changer interface{ change() }")
        .function(
            "func (r $1T) change() {\n$2\n$3\n}",
            pointerMethod ? "*" : "",
            type.printing(receiver),
            type.overwrite(receiver, changed))
        .function(
            "func call[P Changer](v P) {\n$1\n}",
            go.oneOf(
                "v.change()",
                "f := v.change\nf()",
                "P.change(v)",
                "defer v.change()",
                "Changer(v).change()"))
        .function("func callAt[E any, P interface {\n*E\nChanger\n}](p *E) {\nP(p).change()\n}");

    go.then(
            go.oneOf("call($2$1)", "call($2$1)", "call(&$1)", "call[Changer]($2$1)", "callAt(&$1)"),
            x,
            pointerMethod ? "&" : "")
        .print(type, x);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(type.lines(old, pointerMethod ? changed : old)));
  }
}
