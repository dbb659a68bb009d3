package org.goconform.properties.rules.methods;

import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.RECEIVERS;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.DefinedTypes;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Permutation;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Twins;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class InterfaceProperties extends Conformance {
  /** Method tables are sorted by name, so some of these differ only in case or in length. */
  private static final List<String> NAMES = List.of("M", "m", "Ma", "ma", "G", "z", "Z", "g");

  @Property
  @Rule("interface.dispatch")
  void aCallRunsTheMethodOfThatNameOfTheDynamicType(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll @Size(min = 1, max = 8) Permutation order,
      @ForAll Index listed,
      @ForAll boolean asserted,
      @ForAll Script go) {
    List<String> names = order.indices().stream().map(NAMES::get).toList();
    List<String> wanted = names.subList(0, listed.between(1, Math.min(4, names.size())));
    int tag = go.tag();
    go.let("x", type, tag).declare("type Other int16");
    for (String name : names) {
      go.declare("func (r T) $1() { println(\"$1\", $2) }", name, type.show("r"))
          .declare("func (r *Other) $1() { println(\"$1\", *r) }", name);
    }
    go.declare("type I interface {\n$1()\n}", String.join("()\n", wanted));

    go.then("other := Other(-1)")
        .then(
            asserted
                ? "for _, held := range []interface{}{x, &other, &x} {\ni := held.(I)"
                : "for _, i := range []I{x, &other, &x} {");
    wanted.forEach(name -> go.then("i.$1()", name));
    go.then("}");

    List<String> lines =
        Stream.of(type.shown(tag), "-1", type.shown(tag))
            .flatMap(receiver -> wanted.stream().map(name -> Go.line(name, receiver)))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("interface.holds-copy")
  void noCallOrAssertionChangesTheValueInAnInterface(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll @OneIn(3) boolean holdsPointer,
      @ForAll Script go) {
    int old = go.tag();
    String x = home.declare(go, type, old);
    Methods.look(go, type);
    int changed = Methods.set(go, type);

    Methods.looker(go)
        .let("i", "Looker", "Looker($1$2)", holdsPointer ? "&" : "", x)
        .then("$1.set()\ni.look()", x)
        .then(
            holdsPointer
                ? "i.(*T).look()"
                : go.oneOf(
                    "y := i.(T)\ny.set()\ni.(T).look()",
                    "switch y := i.(type) {\ncase T:\ny.set()\n}\ni.look()"))
        .then("j := i\nj.look()");

    int held = holdsPointer ? changed : old;
    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(held, held, held)));
  }

  /** The types that have a nil: how one is declared, and how its methods name it. */
  enum Nilable {
    POINTER("struct{ v $1 }", "*N"),
    SLICE("[]$1", "N"),
    MAP("map[int]$1", "N"),
    FUNCTION("func() $1", "N");

    final String underlying;
    final String type;

    Nilable(String underlying, String type) {
      this.underlying = underlying;
      this.type = type;
    }
  }

  @Property
  @Rule("interface.typed-nil")
  void anInterfaceThatHoldsANilValueIsNotNil(
      @ForAll Nilable kind, @ForAll GoType element, @ForAll Script go) {
    go.declare("type N " + kind.underlying, go.use(element))
        .declare("type I interface{ isNil() bool }")
        .function("func (r $1) isNil() bool { return r == nil }", kind.type)
        .function("func wrap(n $1) I { return n }", kind.type)
        .function("func pair(n $1) ($1, int) { return n, 0 }", kind.type)
        .zero("n", kind.type);

    go.then(
            go.oneOf(
                "var i I = n",
                "i := wrap(n)",
                "n = nil\ni := I(n)",
                "i := []I{n}[0]",
                "var i I\ni, _ = pair(n)",
                "var i I\nfor _, i = range []$1{n} {\n}"),
            kind.type)
        .then("println(i == nil, interface{}(i) == nil, i.($1) == nil, i.isNil())", kind.type)
        .then(
            "switch i.(type) {\ncase nil:\nprintln(\"nil\")\ncase $1:\nprintln(\"typed\")\n}",
            kind.type)
        .then("i = nil\nprintln(i == nil)");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed("false false true true", "typed", true));
  }

  /** What a type has in place of a method {@code $1(int)} that an interface lists. */
  enum Offer {
    ON_VALUE("func (T) $1(int) {}"),
    ON_POINTER("func (*T) $1(int) {}"),
    OTHER_PARAMETER("func (T) $1(uint) {}"),
    OTHER_RESULT("func (T) $1(int) int { return 0 }"),
    VARIADIC("func (T) $1(...int) {}"),
    LONGER_NAME("func (T) $1x(int) {}");

    final String declaration;

    Offer(String declaration) {
      this.declaration = declaration;
    }
  }

  @Provide
  Arbitrary<List<Offer>> offers() {
    return Mixtures.lists(
        Mixtures.mostly(
            Arbitraries.of(Offer.ON_VALUE, Offer.ON_VALUE, Offer.ON_POINTER),
            3,
            Arbitraries.of(Offer.class)),
        Numbers.between(1, 4));
  }

  @Property
  @Rule("interface.assert.method-set")
  void anAssertionToAnInterfaceHoldsJustIfEveryMethodIsInTheSet(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll("offers") List<Offer> offers,
      @ForAll @IntRange(max = 4) int unlisted,
      @ForAll @Size(8) Permutation order,
      @ForAll boolean holdsPointer,
      @ForAll @OneIn(4) boolean mayPanic,
      @ForAll Script go) {
    List<String> names = order.indices().stream().map(NAMES::get).toList();
    for (int i = 0; i < offers.size(); i++) {
      go.declare(offers.get(i).declaration, names.get(i));
    }
    for (String name : names.subList(offers.size(), offers.size() + unlisted)) {
      go.declare("func (T) $1(int) {}", name);
    }
    go.declare(
            "type I interface {\n$1(int)\n}",
            String.join("(int)\n", names.subList(0, offers.size())))
        .let("x", type, go.tag())
        .let("held", "interface{}", "interface{}($1x)", holdsPointer ? "&" : "");
    boolean holds =
        offers.stream()
            .allMatch(o -> o == Offer.ON_VALUE || (o == Offer.ON_POINTER && holdsPointer));
    Situations.cover("the assertion holds", holds);
    Situations.cover("the assertion fails", !holds);

    // A runtime may remember its first answer.
    Methods.printWhetherIs(go, "held", "I");
    Methods.printWhetherIs(go, "held", "I");
    go.then(mayPanic ? "_ = held.(I)" : "");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(holds, holds).panickedIf(mayPanic && !holds));
  }

  @Property
  @Rule("interface.assert.miss-gives-zero")
  void aFailedAssertionWithOkStoresZero(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll @OneIn(4) boolean hits,
      @ForAll Script go) {
    int tag = go.tag();
    String x = home.declare(go, type, go.tag());
    String held =
        hits ? type.typed(tag) : go.oneOf("nil", "new(T)", "Other(" + type.typed(tag) + ")");

    go.declare("type I interface{ m() }\ntype Other T\nfunc (T) m() {}\nfunc (Other) m() {}")
        .let("i", "I", "I($1)", held)
        .then("ok := $1\n$2, ok = i.(T)\nprintln(ok)", !hits, x)
        .print(type, x);

    check(go.source(), outcome -> assertThat(outcome).printed(hits, type.shown(hits ? tag : 0)));
  }

  @Property
  @Rule(value = "interface.assert.miss-gives-zero", part = 2)
  void aFailedAssertionToAPointerOrAnInterfaceStoresNil(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll @Size(3) Permutation order, @ForAll Script go) {
    List<String> held = order.indices().stream().map(List.of("&x", "x", "nil")::get).toList();

    go.declare("type I interface{ m() }\nfunc (T) m() {}")
        .let("x", type, go.tag())
        .then("p, ok := new(T), false\nvar empty interface{} = 1\nvar i I = p")
        .then("for _, v := range []$1{$2} {", go.oneOf("I", "interface{}"), held)
        .then("p, ok = v.(*T)\nprintln(ok, p != nil)")
        .then("empty, ok = v.(interface{})\nprintln(ok, empty != nil)")
        .then("i, ok = v.(I)\nprintln(ok, i != nil)\n}");

    List<String> lines =
        held.stream()
            .flatMap(v -> Stream.of(v.equals("&x"), !v.equals("nil"), !v.equals("nil")))
            .map(holds -> Go.line(holds, holds))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("interface.convert.keeps-value")
  void aValueIsTheSameInEveryInterfaceThatItPassesThrough(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll @Size(3) Permutation route,
      @ForAll @OneIn(4) boolean isNil,
      @ForAll Script go) {
    List<String> stops = List.of("Looker", "interface{}", "Marked");
    int tag = go.tag();
    Methods.look(go, type);
    Methods.looker(go)
        .declare("type Marked interface{ Mark() }\ntype Both interface {\nLooker\nMarked\n}")
        .declare("func (T) Mark() {}")
        .let("both", "Both", "Both($1)", isNil ? "nil" : type.typed(tag));

    for (int stop : route.indices()) {
      go.then("{\nvar part $1 = both\nback, ok := part.(Both)", stops.get(stop))
          .then("println(part == nil, ok)\nboth = back\n}");
    }
    go.then(isNil ? "println(both == nil)" : go.oneOf("both.look()", "both.(T).look()"));

    List<String> lines =
        Lines.of(Collections.nCopies(3, Go.line(isNil, !isNil)), isNil ? true : type.shown(tag));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  /** A type in a case of a switch, and the values of {@link #SWITCHED} that match it. */
  record Case(String type, Set<String> matches) {}

  private static final List<String> SWITCHED = List.of("A(1)", "new(A)", "B{}", "&B{}", "1", "nil");
  private static final List<Case> CASES =
      List.of(
          new Case("interface{ a() }", Set.of("A(1)", "new(A)", "&B{}")),
          new Case("interface{ b() }", Set.of("new(A)", "B{}", "&B{}")),
          new Case("interface {\na()\nb()\n}", Set.of("new(A)", "&B{}")),
          new Case("interface{ c() }", Set.of()),
          new Case("interface{}", Set.of("A(1)", "new(A)", "B{}", "&B{}", "1")),
          new Case("A", Set.of("A(1)")),
          new Case("*A, B", Set.of("new(A)", "B{}")),
          new Case("*B", Set.of("&B{}")),
          new Case("int", Set.of("1")),
          new Case("nil", Set.of("nil")));

  @Property
  @Rule("interface.switch.first-match")
  void aTypeSwitchTakesTheFirstCaseThatMatches(
      @ForAll @Size(10) Permutation order,
      @ForAll @IntRange(min = 1, max = 10) int count,
      @ForAll Script go) {
    List<Case> cases = order.indices().stream().limit(count).map(CASES::get).toList();
    go.declare("type A int\nfunc (A) a() {}\nfunc (*A) b() {}")
        .declare("type B struct{ s string }\nfunc (*B) a() {}\nfunc (B) b() {}")
        .then("for n := 0; n < 2; n++ {\nfor _, v := range []interface{}{$1} {", SWITCHED)
        .then("switch v.(type) {\ndefault:\nprintln(-1)");
    cases.forEach(each -> go.then("case $1:\nprintln($2)", each.type, cases.indexOf(each)));
    go.then("}\n}\n}");

    List<Integer> taken =
        SWITCHED.stream()
            .map(
                v ->
                    IntStream.range(0, count)
                        .filter(i -> cases.get(i).matches.contains(v))
                        .findFirst()
                        .orElse(-1))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(taken, taken)));
  }

  @Property
  @Rule("interface.equality")
  void interfacesAreEqualJustIfTheirTypesAndValuesAre(
      @ForAll @Of(PLAIN) GoType base,
      @ForAll @OneIn(3) boolean otherType,
      @ForAll @OneIn(3) boolean otherValue,
      @ForAll Script go) {
    List<GoType> types = lookAlikes(go, base);
    GoType second = types.get(otherType ? 1 : 0);
    String holder = go.oneOf("I", "Wider", "interface{}", second.toString());

    go.let("a", "I", "I($1)", types.get(0).typed(1))
        .let("b", holder, "$1($2)", holder, second.computed(go.variable("int", otherValue ? 2 : 1)))
        .then("println(a == b, b != a)");

    boolean equal = !otherType && !otherValue;
    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal));
  }

  @Property
  @Rule(value = "interface.equality", part = 2)
  void interfacesAreOneKeyJustIfTheyAreEqual(
      @ForAll @Of(PLAIN) GoType base,
      @ForAll @IntRange(min = 1, max = 14) int size,
      @ForAll Index index,
      @ForAll Script go) {
    List<GoType> types = lookAlikes(go, base);
    int tag = index.between(1, size);

    go.let("m", "map[I]int", "map[I]int{}")
        .then("for i := 1; i <= $1; i++ {", size)
        .then(
            "m[$1] = i\nm[Wider($2)] = -i\n}",
            types.get(0).computed("i"),
            types.get(1).computed("i"))
        .then(
            "println(len(m), m[Wider($1)], m[$2], m[nil])",
            types.get(0).typed(tag),
            types.get(1).typed(tag));

    check(go.source(), outcome -> assertThat(outcome).printedLine(2 * size, tag, -tag, 0));
  }

  @Property
  @Rule(value = "interface.equality", part = 3)
  void everyFormOfComparisonLooksAtTheValues(@ForAll Twins twins, @ForAll Script go) {
    twins.declare(go);

    // An assertion makes a table of its own, where a conversion takes the compiler's.
    go.declare("type I interface{ m() }\nfunc (T) m() {}")
        .let("a", "I", "I(x)")
        .let("empty", "interface{}", "interface{}(y)")
        .then("println(a == I(y), a == empty.(I), a == y, a == empty, [1]I{a} == [1]I{y})");

    boolean equal = twins.areEqual();
    check(
        go.source(), outcome -> assertThat(outcome).printedLine(equal, equal, equal, equal, equal));
  }

  /** Two types with the same values, which implement {@code I} and {@code Wider}. */
  private static List<GoType> lookAlikes(Script go, GoType base) {
    List<GoType> types = List.of(DefinedTypes.over("T", base), DefinedTypes.over("U", base));
    go.declare("type I interface{ m() }\ntype Wider interface {\nK()\nm()\n}");
    types.forEach(type -> go.declare("func ($1) m() {}\nfunc ($1) K() {}", go.use(type)));
    return types;
  }
}
