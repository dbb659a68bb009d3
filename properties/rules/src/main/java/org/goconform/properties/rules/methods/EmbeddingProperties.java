package org.goconform.properties.rules.methods;

import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.RECEIVERS;
import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.DefinedTypes;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class EmbeddingProperties extends Conformance {
  @Provide
  Arbitrary<Nest> nests() {
    return Nest.arbitrary();
  }

  @Property
  @Rule("embed.promotion")
  void aPromotedFieldIsTheFieldAtTheEndOfItsPath(
      @ForAll("nests") Nest nest, @ForAll @Of(SIZED) GoType field, @ForAll Script go) {
    GoType core = GoTypes.structOf("T", field);
    nest.declare(go, "x", core, go.tag());
    int first = go.tag();
    int second = go.tag();
    String outer = go.oneOf("x", "x", "(&x)");

    go.then(core.overwrite(outer, first))
        .print(core, nest.core("x"))
        .then("$1 = $2", nest.core("x"), core.literal(second))
        .print(core, outer)
        .then("println(&x.A == &$1.A)", nest.core("x"));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(core.lines(first, second), true)));
  }

  /** A field or method named {@code n} that gives a number, so many embedded structs down. */
  record Member(int depth, boolean isMethod) {
    /** Declares the structs, and gives a value of the outermost, which has the name of the side. */
    String declare(Script go, String side, int number) {
      String inner = side + (depth == 1 ? "" : "1");
      go.declare(
          isMethod
              ? "type $1 struct{ v int }\nfunc (r $1) n() int { return r.v }"
              : "type $1 struct{ n int }",
          inner);
      String value = Go.text("$1{$2}", inner, number);
      for (int level = 2; level <= depth; level++) {
        String outer = side + (level == depth ? "" : level);
        go.declare("type $1 struct{ $2 }", outer, inner);
        value = Go.text("$1{$2}", outer, value);
        inner = outer;
      }
      return value;
    }
  }

  @Provide
  Arbitrary<Member> members() {
    return Combinators.combine(Arbitraries.of(1, 2, 3), Arbitraries.of(true, false))
        .as(Member::new);
  }

  @Property
  @Rule("embed.depth")
  void theShallowerMemberHidesTheOtherAndATieHidesBoth(
      @ForAll("members") Member left, @ForAll("members") Member right, @ForAll Script go) {
    go.declare("type Outer struct {\nLeft\nRight\n}")
        .let(
            "x",
            "Outer",
            "Outer{$1, $2}",
            left.declare(go, "Left", 1),
            right.declare(go, "Right", 2));
    boolean tie = left.depth == right.depth;
    Member winner = left.depth < right.depth ? left : right;

    Methods.printWhetherIs(go, "interface{}(x)", "interface{ n() int }");
    if (!tie) {
      go.then(
          "println($1)",
          winner.isMethod ? go.oneOf("x.n()", "Outer.n(x)", "interface{ n() int }(x).n()") : "x.n");
    }

    List<?> lines = tie ? List.of(false) : List.of(winner.isMethod, winner.equals(left) ? 1 : 2);
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("embed.copy")
  void aCopySharesAnEmbeddedFieldJustIfAPointerLeadsToIt(
      @ForAll("nests") Nest nest, @ForAll @Of(SIZED) GoType field, @ForAll Script go) {
    GoType core = GoTypes.structOf("T", field);
    int old = go.tag();
    int changed = go.tag();
    nest.declare(go, "a", core, old);

    go.let(
            "b",
            nest.type(),
            go.oneOf("a", "*(&a)", "[]$1{a}[0]", "interface{}(a).($1)"),
            nest.type())
        .then(core.overwrite("b", changed))
        .print(core, "a")
        .print(core, "b");

    List<String> lines = core.lines(nest.hasPointer() ? changed : old, changed);
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("embed.receiver")
  void aPromotedMethodGetsTheEmbeddedFieldForItsReceiver(
      @ForAll("nests") Nest nest, @ForAll @Of(RECEIVERS) GoType core, @ForAll Script go) {
    int old = go.tag();
    nest.declare(go, "x", core, old);
    Methods.look(go, core);
    int changed = Methods.set(go, core);
    go.declare("func (T) name() string { return \"inner\" }")
        .declare("func ($1) name() string { return \"outer\" }", nest.type())
        .function("func (r T) who() string { return r.name() }");

    for (String method : List.of("look", "set", "look")) {
      String operand = method.equals("set") && !nest.hasPointer() ? "&x" : go.oneOf("x", "&x");
      go.then(
          go.oneOf("x.$1()", "interface{ $1() }($2).$1()", "{\nf := x.$1\nf()\n}", "($3).$1($2)"),
          method,
          operand,
          operand.replace("&", "*").replace("x", nest.type()));
    }
    go.print(core, nest.core("x")).then("println(x.name(), x.who())");

    List<String> lines = Lines.of(core.lines(old, changed, changed), "outer inner");
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("embed.method-set")
  void aPointerMethodIsPromotedJustIfAPointerIsOnTheWay(
      @ForAll("nests") Nest nest,
      @ForAll @Of(RECEIVERS) GoType core,
      @ForAll @OneIn(3) boolean holdsPointer,
      @ForAll Script go) {
    nest.declare(go, "x", core, go.tag());
    String held = go.oneOf("x", "struct{ " + nest.type() + " }{x}");
    go.declare("func (T) onValue() {}\nfunc (*T) onPointer() {}")
        .let("held", "interface{}", "interface{}($1$2)", holdsPointer ? "&" : "", held);

    Methods.printWhetherIs(go, "held", "interface{ onValue() }");
    Methods.printWhetherIs(go, "held", "interface{ onPointer() }");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(true, holdsPointer || nest.hasPointer()));
  }

  /** What is promoted from {@code T}. */
  enum Promoted {
    FIELD,
    VALUE_METHOD,
    POINTER_METHOD
  }

  @Property
  @Rule("embed.nil-pointer")
  void aPathThroughANilPointerPanicsUnlessThatIsTheReceiver(
      @ForAll("nests") Nest shape,
      @ForAll Index gap,
      @ForAll Promoted used,
      @ForAll GoType field,
      @ForAll Script go) {
    int level = gap.below(shape.depth());
    Nest nest = shape.withPointerAt(level);
    nest.declare(go, "x", GoTypes.structOf("T", field), go.tag());
    boolean panics = used != Promoted.POINTER_METHOD || level > 0;
    Situations.cover("the nil pointer is the receiver", !panics);

    go.function("func (r $1T) m() {}", used == Promoted.POINTER_METHOD ? "*" : "")
        .then("x$1 = nil\nprintln(\"before\")", nest.pathTo(level))
        .then(
            used == Promoted.FIELD
                ? go.oneOf("_ = x.A", "_ = &x.A", "x.A = $1")
                : go.oneOf("x.m()", "interface{ m() }(x).m()", "f := x.m\nf()", "$2.m(x)"),
            field.literal(go.tag()),
            nest.type());

    check(go.source(), outcome -> assertThat(outcome).printed("before").panickedIf(panics));
  }

  @Property
  @Rule("embed.interface")
  void aMethodOfAnEmbeddedInterfaceGoesToWhatTheFieldHolds(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    Methods.look(go, type);

    Methods.looker(go)
        .declare("type Wrap struct {\n$1Looker\n}", go.oneOf("", "pad byte\n", "pad [9]string\n"))
        .let("w", "Wrap", "Wrap{Looker: $1}", type.typed(old))
        .then("var copied, shared Looker = w, &w\nbound := w.look")
        .let("y", type, changed)
        .then("w.Looker = $1", go.oneOf("y", "&y", "Wrap{Looker: y}"))
        .then("w.look()\nshared.look()\ncopied.look()\nbound()");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(type.lines(changed, changed, old, old)));
  }

  @Property
  @Rule("embed.equality")
  void embeddedValuesCompareByContentAndEmbeddedPointersByAddress(
      @ForAll("nests") Nest nest,
      @ForAll @Of(PLAIN) GoType base,
      @ForAll @OneIn(3) boolean otherValue,
      @ForAll Script go) {
    GoType core = DefinedTypes.over("T", base);
    nest.declare(go, "a", core, 1);
    nest.declare(go, "b", core, otherValue ? 2 : 1);

    go.then("c := a")
        .then(
            go.oneOf(
                "println(a == b, a == c)", "println(interface{}(a) == b, a == interface{}(c))"));

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(!otherValue && !nest.hasPointer(), true));
  }

  /** A field's tag as it is written, and the string that this stands for. */
  record Tag(String literal, String value) {}

  @Provide
  Arbitrary<Tag> tags() {
    return Arbitraries.of(
        new Tag("", ""),
        new Tag("\"\"", ""),
        new Tag("`k:\"a\"`", "k:\"a\""),
        new Tag("\"k:\\\"\\x61\\\"\"", "k:\"a\""),
        new Tag("`k:\"a\" `", "k:\"a\" "),
        new Tag("`k:\"b\"`", "k:\"b\""));
  }

  @Property
  @Rule("struct.tag.identity")
  void structTypesAreTheSameJustIfTheirTagsAre(
      @ForAll("tags") Tag held,
      @ForAll("tags") Tag asked,
      @ForAll GoType field,
      @ForAll Script go) {
    String shape =
        go.oneOf("", "", "*", "[]", "[1]", "map[int]")
            + go.oneOf("struct{ A $1 $2 }", "struct{ a byte; b $1 $2 }");

    go.zero("x", Go.text(shape, go.use(field), held.literal))
        .let("i", "interface{}", "interface{}(x)");
    Methods.printWhetherIs(go, "i", Go.text(shape, field, asked.literal));

    check(go.source(), outcome -> assertThat(outcome).printed(held.value.equals(asked.value)));
  }

  @Property
  @Rule("struct.tag.conversion")
  void aConversionAcrossTagsCopiesAStructAndSharesThroughAPointer(
      @ForAll("tags") Tag from,
      @ForAll("tags") Tag to,
      @ForAll GoType field,
      @ForAll boolean byPointer,
      @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String shape = "type $1 struct {\npad byte $3\nin struct{ v $2 $3 }\n}";
    go.declare(shape, "From", go.use(field), from.literal).declare(shape, "To", field, to.literal);

    go.zero("a", "From")
        .then("a.in.v = $1", field.literal(old))
        .then(byPointer ? "b := (*To)(&a)" : "b := To(a)")
        .print(field, "b.in.v")
        .then(field.overwrite("b.in.v", changed))
        .print(field, "a.in.v");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(field.lines(old, byPointer ? changed : old)));
  }
}
