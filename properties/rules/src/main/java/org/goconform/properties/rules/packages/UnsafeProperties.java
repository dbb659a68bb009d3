package org.goconform.properties.rules.packages;

import static org.goconform.properties.generators.Content.LETTERS;
import static org.goconform.properties.generators.Family.SIZED;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Struct;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/** Sizes are the implementation's choice, so the programs print only what follows from any. */
@PropertyDefaults(tries = 100)
class UnsafeProperties extends Conformance {
  /** A type whose size the specification fixes. */
  record Fixed(String type, int size) {}

  @Provide
  Arbitrary<Fixed> fixedSizes() {
    return Arbitraries.of(
        new Fixed("int8", 1),
        new Fixed("byte", 1),
        new Fixed("int16", 2),
        new Fixed("uint16", 2),
        new Fixed("rune", 4),
        new Fixed("uint32", 4),
        new Fixed("float32", 4),
        new Fixed("int64", 8),
        new Fixed("uint64", 8),
        new Fixed("float64", 8),
        new Fixed("complex64", 8),
        new Fixed("complex128", 16),
        new Fixed("struct{}", 0),
        new Fixed("[0]string", 0),
        new Fixed("[9]struct{}", 0),
        new Fixed("struct{ a [0]int64; b struct{} }", 0));
  }

  @Property
  @Rule("unsafe.sizeof")
  void numbersAndEmptyTypesHaveTheirSizesWhateverTheOperand(
      @ForAll("fixedSizes") Fixed fixed, @ForAll Script go) {
    String type = go.oneOf(fixed.type, "Defined");

    go.imports("unsafe")
        .declare("type Defined $1", fixed.type)
        .zero("x", type)
        .then("_ = x")
        .then(
            go.oneOf("const size = unsafe.Sizeof($1)", "size := unsafe.Sizeof($1)"),
            Go.text(
                go.oneOf("x", "*(*$1)(nil)", "[]$1{}[1]", "struct{ pad byte; f $1 }{}.f"), type))
        .then("println(size)");

    check(go.source(), outcome -> assertThat(outcome).printed(fixed.size));
  }

  @Property
  @Rule("unsafe.alignof")
  void aStructIsAlignedAsItsStrictestFieldAndAnArrayAsItsElement(
      @ForAll Struct shape, @ForAll @IntRange(max = 3) int length, @ForAll Script go) {
    shape.declare(go.imports("unsafe"), "x");

    go.zero("a", "[" + length + "]Shape").then("most := uintptr(1)");
    for (int i = 0; i < shape.fields().size(); i++) {
      go.then("if n := unsafe.Alignof(x.F$1); n > most {\nmost = n\n}", i);
    }
    go.then("println(unsafe.Alignof(x) == most, unsafe.Alignof(a) == most)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, true));
  }

  @Property
  @Rule("unsafe.offsetof")
  void aFieldLiesAtItsOffsetFromTheStruct(
      @ForAll Struct shape, @ForAll Index index, @ForAll Script go) {
    shape.declare(go.imports("unsafe"), "x");
    int at = index.below(shape.fields().size());
    GoType type = shape.fields().get(at);
    int tag = go.tag();

    go.then(
            "p := (*$1)(unsafe.Add(unsafe.Pointer(&x), unsafe.Offsetof($2.F$3)))",
            type,
            go.oneOf("x", "(&x)"),
            at)
        .then(type.overwrite("(*p)", tag))
        .then("println(p == &x.F$1)", at)
        .print(type, "x.F$1", at);

    check(go.source(), outcome -> assertThat(outcome).printed(true, type.shown(tag)));
  }

  @Property
  @Rule("unsafe.pointer")
  void aPointerThatWentThroughUnsafePointerLeadsToTheSameVariable(
      @ForAll @Of(SIZED) GoType type, @ForAll Home home, @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);

    go.imports("unsafe")
        .let("raw", "unsafe.Pointer", "unsafe.Pointer(&$1)", x)
        .then(
            "p := (*$1)($2)",
            type,
            go.oneOf("raw", "interface{}(raw).(unsafe.Pointer)", "[]unsafe.Pointer{raw}[0]"))
        .print(type, "*p")
        .then(type.overwrite("(*p)", changed))
        .print(type, x)
        .then("println(p == &$1, map[interface{}]bool{raw: true}[unsafe.Pointer(p)])", x);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(type.lines(old, changed), "true true")));
  }

  @Property
  @Rule("unsafe.add")
  void addingSizesOfAnElementLeadsToAnotherElement(
      @ForAll @Of(SIZED) @Size(min = 2) Row row,
      @ForAll Index start,
      @ForAll Index end,
      @ForAll IntegerType wanted,
      @ForAll Script go) {
    GoType type = row.declare(go.imports("unsafe"), "s").type();
    int from = start.in(row);
    int to = end.in(row);
    BigInteger bytes = BigInteger.valueOf((to - from) * type.size());
    IntegerType offsetType = wanted.wrap(bytes).equals(bytes) ? wanted : IntegerType.INT32;
    int changed = go.tag();

    go.let(
            "offset",
            offsetType,
            "$1($2 * int(unsafe.Sizeof(s[0])))",
            offsetType,
            to == from ? "0" : go.operand(to - from))
        .then("p := (*$1)(unsafe.Add(unsafe.Pointer(&s[$2]), offset))", type, go.operand(from))
        .then("println(p == &s[$1])", to)
        .print(type, "*p")
        .then("*p = $1", type.literal(changed))
        .print(type, "s[$1]", to);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(true, row.shown(to), type.shown(changed)));
  }

  @Property
  @Rule("unsafe.slice.shares")
  void aSliceFromAPointerIsThatPartOfTheArray(
      @ForAll @Size(min = 1) Row row,
      @ForAll Cut cut,
      @ForAll IntegerType lengthType,
      @ForAll Script go) {
    GoType type = row.declare(go.imports("unsafe"), "s").type();
    Bounds part = cut.within(row.size(), 1);
    int changed = go.tag();

    go.let(
            "w",
            row.sliceType(),
            "unsafe.Slice(&s[$1], $2)",
            go.operand(part.low()),
            length(go, lengthType, part.length()))
        .then("println(len(w), cap(w))")
        .printAll(type, "w")
        .then(type.overwrite("w[len(w)-1]", changed))
        .print(type, "s[$1]", part.high() - 1);

    List<String> lines =
        Lines.of(Go.line(part.length(), part.length()), part.of(row), type.shown(changed));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  private static String length(Script go, IntegerType type, int value) {
    return value >= 0 && go.omitsDefault() ? Integer.toString(value) : go.variable(type, value);
  }

  /** The arguments that are a special case of {@code Slice} and {@code String}. */
  enum Corner {
    NIL_AND_ZERO(true, 0),
    POINTER_AND_ZERO(false, 0),
    NIL_AND_POSITIVE(true, 1),
    NIL_AND_NEGATIVE(true, -1),
    POINTER_AND_NEGATIVE(false, -1);

    final boolean isNil;
    final int length;

    Corner(boolean isNil, int length) {
      this.isNil = isNil;
      this.length = length;
    }

    String arguments(Script go, GoType element, IntegerType wanted) {
      IntegerType type = length < 0 && wanted.min().signum() == 0 ? IntegerType.INT64 : wanted;
      go.imports("unsafe")
          .let("p", "*" + go.use(element), isNil ? "(*$1)(nil)" : "new($1)", element);
      return "p, " + length(go, type, length);
    }
  }

  @Property
  @Rule("unsafe.slice.checks")
  void aNegativeLengthPanicsAndSoDoesNilUnlessTheLengthIsZero(
      @ForAll GoType type,
      @ForAll Corner corner,
      @ForAll IntegerType lengthType,
      @ForAll Script go) {
    go.then(
        "s := unsafe.Slice($1)\nprintln(s == nil, len(s))", corner.arguments(go, type, lengthType));

    List<String> lines = corner.length == 0 ? List.of(Go.line(corner.isNil, 0)) : List.of();
    check(
        go.source(), outcome -> assertThat(outcome).printed(lines).panickedIf(corner.length != 0));
  }

  @Property
  @Rule("unsafe.slice.data")
  void theDataOfASliceIsItsFirstElementEvenBeyondItsLength(
      @ForAll @Of(SIZED) @Size(min = 1) Row row,
      @ForAll Index start,
      @ForAll Index end,
      @ForAll Script go) {
    GoType type = row.declare(go.imports("unsafe"), "s").type();
    int low = start.in(row);

    go.then(
            "p := unsafe.SliceData(s[$1])",
            new Bounds(low, end.between(low, row.size())).in(go, row.size()))
        .print(type, "*p")
        .zero("none", row.sliceType())
        .then(
            "println(p == &s[$1], unsafe.SliceData(none) == nil, unsafe.SliceData($2) == nil)",
            low,
            Go.text(go.oneOf("[]$1{}", "make([]$1, 0)", "s[:0:0]"), type));

    check(go.source(), outcome -> assertThat(outcome).printed(row.shown(low), "true true false"));
  }

  @Property
  @Rule("unsafe.string.from-bytes")
  void aStringFromAPointerHasThoseBytes(
      @ForAll @Holding(LETTERS) @Size(min = 1, max = 40) Text text,
      @ForAll Cut cut,
      @ForAll IntegerType lengthType,
      @ForAll Script go) {
    Bounds part = cut.within(text.length(), 1);
    Text wanted = text.slice(part.low(), part.high());

    go.imports("unsafe")
        .let("b", "[]byte", "[]byte($1)", text.literal())
        .let(
            "s",
            "string",
            "unsafe.String(&b[$1], $2)",
            go.operand(part.low()),
            length(go, lengthType, part.length()))
        .then(
            "println(len(s), s == $1, unsafe.StringData(s) == &b[$2])",
            wanted.literal(),
            part.low());

    check(go.source(), outcome -> assertThat(outcome).printedLine(part.length(), true, true));
  }

  @Property
  @Rule(value = "unsafe.string.from-bytes", part = 2)
  void aStringIsCheckedAsASliceIs(
      @ForAll Corner corner, @ForAll IntegerType lengthType, @ForAll Script go) {
    go.then(
        "s := unsafe.String($1)\nprintln(len(s))", corner.arguments(go, GoTypes.BYTE, lengthType));

    List<Integer> lines = corner.length == 0 ? List.of(0) : List.of();
    check(
        go.source(), outcome -> assertThat(outcome).printed(lines).panickedIf(corner.length != 0));
  }

  @Property
  @Rule("unsafe.string.data")
  void theBytesOfAStringCanBeReadThroughItsData(
      @ForAll @Size(min = 1, max = 12) Text text, @ForAll Cut cut, @ForAll Script go) {
    Bounds part = cut.within(text.length(), 1);

    go.imports("unsafe")
        .let("s", "string", go.oneOf("$1", "string([]byte($1))"), text.literal())
        .then("p := unsafe.StringData(s[$1])", part.in(go, text.length()))
        .then("for _, b := range unsafe.Slice(p, $1) {\nprintln(b)\n}", go.operand(part.length()));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(text.slice(part.low(), part.high()).row().lines()));
  }
}
