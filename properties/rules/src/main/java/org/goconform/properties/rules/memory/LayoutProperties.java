package org.goconform.properties.rules.memory;

import static org.goconform.properties.generators.Family.KEYS;
import static org.goconform.properties.generators.Family.SIZED;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Struct;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Trait;

/** How large values are, and where their parts lie. */
class LayoutProperties extends Conformance {
  /** A type whose size the specification fixes. */
  record Sized(String name, int bytes) {}

  @Provide
  Arbitrary<Sized> numbers() {
    return Arbitraries.of(
        new Sized("byte", 1),
        new Sized("int8", 1),
        new Sized("int16", 2),
        new Sized("uint16", 2),
        new Sized("rune", 4),
        new Sized("uint32", 4),
        new Sized("float32", 4),
        new Sized("int64", 8),
        new Sized("uint64", 8),
        new Sized("float64", 8),
        new Sized("complex64", 8),
        new Sized("complex128", 16));
  }

  @Property
  @Rule("layout.number-sizes")
  void aNumberTakesTheBytesThatItsNameSays(@ForAll("numbers") Sized number, @ForAll Script go) {

    printSize(go, number.name());

    check(go.source(), outcome -> assertThat(outcome).printed(number.bytes()));
  }

  /** {@code $1} is any type. */
  @Provide
  Arbitrary<String> oneWordTypes() {
    return Arbitraries.of("int", "uint", "uintptr", "*$1", "map[int]$1");
  }

  @Property
  @Rule("layout.one-word")
  void intsPointersAndMapsAreOneWord(
      @ForAll("oneWordTypes") String type, @ForAll GoType element, @ForAll Script go) {
    printSize(go, Go.text(type, go.use(element)));

    check(go.source(), outcome -> assertThat(outcome).printed(outcome.word().bytes()));
  }

  @Property
  @Rule("layout.string-header")
  void aStringIsTwoWordsWhateverItsLength(@ForAll Text text, @ForAll Script go) {
    text.declare(go, "x");
    printSizeOfX(go);

    check(go.source(), outcome -> assertThat(outcome).printed(2 * outcome.word().bytes()));
  }

  @Property
  @Rule("layout.slice-header")
  void aSliceIsThreeWordsWhateverItHolds(@ForAll Row row, @ForAll Script go) {
    row.declare(go, "x");
    printSizeOfX(go);

    check(go.source(), outcome -> assertThat(outcome).printed(3 * outcome.word().bytes()));
  }

  @Property
  @Rule("layout.map-header")
  void anEmptyMapAllocatesJustItsHeader(
      @ForAll @Of(KEYS) GoType key, @ForAll GoType element, @ForAll Script go) {
    String type = new Entries(key, element, 0).declareTypes(go).mapType();
    go.declare("var m $1", type);
    go.then(
        """
        var before, after int
        //goconform:measure before = allocated()
        m = $1{}
        //goconform:measure after = allocated()
        println(len(m), after-before)
        """,
        type);

    // The count and four more fields are words; flags, B, the overflow count and the seed fill
    // eight bytes.
    check(
        go.source(),
        outcome -> {
          Profile profile = outcome.target().profile().orElseThrow();
          long bytes = 5L * outcome.word().bytes() + (profile.has(Trait.CLEAR_COUNTER) ? 16 : 8);
          // A real Go counts what its allocator hands out.
          long rounded = profile.growth().rounding().roundUp(bytes, true);
          boolean isRounded = outcome.transcript().output().equals("0 " + rounded + "\n");
          assertThat(outcome).printedLine(0, isRounded ? rounded : bytes);
        });
  }

  /** Among them are arrays for which a guest has the compiler's own descriptors. */
  @Provide
  Arbitrary<Row> arrays() {
    return Row.arbitrary(
        Arbitraries.of(GoTypes.BYTE, GoTypes.INT32, GoTypes.STRING, GoTypes.POINTER),
        Arbitraries.of(2, 3, 4, 5, 32, 33, 65));
  }

  @Property
  @Rule("layout.array-size")
  void anArrayIsItsElementsAndNothingElse(@ForAll("arrays") Row row, @ForAll Script go) {
    array(go, row);
    go.then(
        """
        var whole, one int
        //goconform:measure whole = size(x)
        //goconform:measure one = size(x[0])
        println(whole == len(x)*one, len(x))
        """);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, row.size()));
  }

  @Property
  @Rule("layout.array-alignment")
  void anArrayIsAlignedAsItsElement(@ForAll("arrays") Row row, @ForAll Script go) {
    array(go, row);
    go.then(
        """
        var whole, one int
        //goconform:measure whole = align(x)
        //goconform:measure one = align(x[0])
        println(whole == one, one >= 1, len(x) > 0)
        """);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  /** {@code $1} is any type, and {@code $2} any length. */
  @Provide
  Arbitrary<String> emptyTypes() {
    return Arbitraries.of("struct{}", "[0]$1", "[$2]struct{}", "struct{ a, b [0]int }");
  }

  @Property
  @Rule("layout.zero-size")
  void whatHoldsNothingTakesNoRoom(
      @ForAll("emptyTypes") String type,
      @ForAll GoType element,
      @ForAll @IntRange(min = 1, max = 1000) int length,
      @ForAll Script go) {
    printSize(go, Go.text(type, go.use(element), length));

    check(go.source(), outcome -> assertThat(outcome).printed(0));
  }

  @Property
  @Rule("layout.struct-alignment")
  void aStructIsAlignedAsItsMostDemandingField(@ForAll Struct shape, @ForAll Script go) {
    shape.declare(go, "x");

    go.then("var whole, field, most int\n//goconform:measure whole = align(x)");
    for (int i = 0; i < shape.fields().size(); i++) {
      go.then("//goconform:measure field = align(x.F$1)\nif field > most {\nmost = field\n}", i);
    }
    go.then("println(whole == most)");

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("layout.struct-fields")
  void fieldsLieSideBySideWithJustThePaddingThatAlignmentNeeds(
      @ForAll Struct shape, @ForAll Script go) {
    shape.declare(go, "x");

    go.then("var end, start, bytes, alignment int");
    for (int i = 0; i < shape.fields().size(); i++) {
      go.then(
          """
        //goconform:measure start = offset(x, $1)
        //goconform:measure bytes = size(x.F$1)
        //goconform:measure alignment = align(x.F$1)
        println(start == (end+alignment-1)&-alignment)
        end = start + bytes
        """,
          i);
    }
    go.then(
        """
        //goconform:measure bytes = size(x)
        //goconform:measure alignment = align(x)
        println(bytes == (end+alignment-1)&-alignment)
        """);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("layout.variables-are-aligned")
  void aNewVariableLiesAtAMultipleOfItsAlignment(
      @ForAll @Of(SIZED) GoType type,
      @ForAll @IntRange(min = 1, max = 9) int bytesBefore,
      @ForAll Script go) {
    go.then(
        """
        odd := make([]byte, $2)
        p := new($1)
        var at, alignment uintptr
        //goconform:measure at = address(p)
        //goconform:measure alignment = align(*p)
        println(at&(alignment-1) == 0, p != nil, odd != nil)
        """,
        go.use(type),
        bytesBefore);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("layout.subslice-points-into-parent")
  void aSubsliceStartsSoManyElementsIntoItsParent(
      @ForAll @Of(SIZED) @Size(min = 1) Row row, @ForAll Index start, @ForAll Script go) {
    int low = start.in(row.declare(go, "a"));
    go.then(
        """
        b := a[$1:]
        var parent, child, each uintptr
        //goconform:measure parent = address(a)
        //goconform:measure child = address(b)
        //goconform:measure each = size(a[0])
        println(child-parent == $2*each, len(b))
        """,
        go.operand(low),
        low);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, row.size() - low));
  }

  @Property
  @Rule("layout.substring-shares-storage")
  void aSubstringPointsIntoItsParent(
      @ForAll @Size(min = 1) Text text, @ForAll Cut cut, @ForAll Script go) {
    Bounds part = cut.within(text.declare(go, "s").length(), 1);
    go.then(
        """
        t := s[$1:$2]
        var parent, child uintptr
        //goconform:measure parent = address(s)
        //goconform:measure child = address(t)
        println(child-parent, len(t))
        """,
        go.operand(part.low()),
        go.operand(part.high()));

    check(go.source(), outcome -> assertThat(outcome).printedLine(part.low(), part.length()));
  }

  @Property
  @Rule("layout.substring-keeps-parent")
  void aSubstringKeepsAllOfItsParentAlive(
      @ForAll @IntRange(min = 200, max = 400) int length, @ForAll Index kept, @ForAll Script go) {
    // A collector that scans stacks conservatively may keep a few for a stale pointer.
    go.declare("var parts [8]string")
        .then(
            """
            for i := range parts {
              parts[i] = string(make([]byte, $1))[$2:][:1]
            }
            var held, dropped int
            //goconform:measure held = live()
            parts = [8]string{}
            //goconform:measure dropped = live()
            println(held-dropped >= 4*$1)
            """,
            length,
            kept.below(length));
    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  private static void printSize(Script go, String type) {
    go.zero("x", type);
    printSizeOfX(go);
  }

  private static void printSizeOfX(Script go) {
    go.then("_ = x\nvar n int\n//goconform:measure n = size(x)\nprintln(n)");
  }

  private static void array(Script go, Row row) {
    go.use(row.type());
    go.zero("x", row.arrayType());
  }
}
