package org.goconform.properties.memory;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

/** How large values are, and where their parts lie. */
class LayoutProperties extends Conformance {
  /** A type whose size the specification fixes. */
  private record Sized(String name, int bytes) {}

  private static final List<Sized> NUMBERS =
      List.of(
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

  @Property
  @Rule("layout.number-sizes")
  void aNumberTakesTheBytesThatItsNameSays(@ForAll Script go, @ForAll Dice dice) {
    Sized number = dice.pick(NUMBERS);
    printSize(go, number.name());

    check(go.source(), outcome -> assertThat(outcome).printed(number.bytes()));
  }

  @Property
  @Rule("layout.one-word")
  void intsPointersAndMapsAreOneWord(@ForAll Script go, @ForAll Dice dice) {
    printSize(
        go, dice.pick("int", "uint", "uintptr", "*" + go.element(), "map[int]" + go.element()));

    check(go.source(), outcome -> assertThat(outcome).printed(outcome.word().bytes()));
  }

  @Property
  @Rule("layout.string-header")
  void aStringIsTwoWordsWhateverItsLength(@ForAll Script go, @ForAll Dice dice) {
    Text.any(dice, 0).declare(go, "x");
    printSizeOfX(go);

    check(go.source(), outcome -> assertThat(outcome).printed(2 * outcome.word().bytes()));
  }

  @Property
  @Rule("layout.slice-header")
  void aSliceIsThreeWordsWhateverItHolds(@ForAll Script go) {
    go.row(0).declare(go, "x");
    printSizeOfX(go);

    check(go.source(), outcome -> assertThat(outcome).printed(3 * outcome.word().bytes()));
  }

  @Property
  @Rule("layout.map-header")
  void anEmptyMapAllocatesJustItsHeader(@ForAll Script go) {
    go.then(
        """
        var before, after int
        //goconform:measure before = allocated()
        m := $1{}
        //goconform:measure after = allocated()
        println(len(m), after-before)
        """,
        Entries.of(go, 0, GoTypes.ELEMENTS).mapType());

    // The count and four more fields are words; flags, B, the overflow count and the seed fill
    // eight bytes.
    check(
        go.source(), outcome -> assertThat(outcome).printedLine(0, 5 * outcome.word().bytes() + 8));
  }

  @Property
  @Rule("layout.array-size")
  void anArrayIsItsElementsAndNothingElse(@ForAll Script go, @ForAll Dice dice) {
    int length = array(go, dice);
    go.then(
        """
        var whole, one int
        //goconform:measure whole = size(x)
        //goconform:measure one = size(x[0])
        println(whole == len(x)*one, len(x))
        """);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, length));
  }

  @Property
  @Rule("layout.array-alignment")
  void anArrayIsAlignedAsItsElement(@ForAll Script go, @ForAll Dice dice) {
    array(go, dice);
    go.then(
        """
        var whole, one int
        //goconform:measure whole = align(x)
        //goconform:measure one = align(x[0])
        println(whole == one, one >= 1, len(x) > 0)
        """);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("layout.zero-size")
  void whatHoldsNothingTakesNoRoom(@ForAll Script go, @ForAll Dice dice) {
    printSize(
        go,
        dice.pick(
            "struct{}",
            "[0]" + go.element(),
            "[" + dice.between(1, 1000) + "]struct{}",
            "struct{ a, b [0]int }"));

    check(go.source(), outcome -> assertThat(outcome).printed(0));
  }

  @Property
  @Rule("layout.struct-alignment")
  void aStructIsAlignedAsItsMostDemandingField(@ForAll Script go) {
    struct(go);
    go.then(
        """
        var whole, a, b int
        //goconform:measure whole = align(x)
        //goconform:measure a = align(x.A)
        //goconform:measure b = align(x.B)
        println(whole >= a && whole >= b, whole == a || whole == b)
        """);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("layout.struct-fields")
  void fieldsLieSideBySideWithJustThePaddingThatAlignmentNeeds(@ForAll Script go) {
    struct(go);
    go.then(
        """
        var first, second, sizeA, sizeB, alignB, whole, alignment int
        //goconform:measure first = offset(x, 0)
        //goconform:measure second = offset(x, 1)
        //goconform:measure sizeA = size(x.A)
        //goconform:measure sizeB = size(x.B)
        //goconform:measure alignB = align(x.B)
        //goconform:measure whole = size(x)
        //goconform:measure alignment = align(x)
        println(first == 0, second == (sizeA+alignB-1)&-alignB, whole == (second+sizeB+alignment-1)&-alignment)
        """);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("layout.variables-are-aligned")
  void aNewVariableLiesAtAMultipleOfItsAlignment(@ForAll Script go, @ForAll Dice dice) {
    go.then(
        """
        odd := make([]byte, $2)
        p := new($1)
        var at, alignment uintptr
        //goconform:measure at = address(p)
        //goconform:measure alignment = align(*p)
        println(at&(alignment-1) == 0, p != nil, odd != nil)
        """,
        go.type(GoTypes.SIZED),
        dice.between(1, 9));

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("layout.subslice-points-into-parent")
  void aSubsliceStartsSoManyElementsIntoItsParent(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.SIZED), dice.length(1)).declare(go, "a");
    int low = dice.edgy(0, row.size() - 1);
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
  void aSubstringPointsIntoItsParent(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.any(dice, 1).declare(go, "s");
    int low = dice.edgy(0, text.length() - 1);
    int high = dice.edgy(low + 1, text.length());
    go.then(
        """
        t := s[$1:$2]
        var parent, child uintptr
        //goconform:measure parent = address(s)
        //goconform:measure child = address(t)
        println(child-parent, len(t))
        """,
        go.operand(low),
        go.operand(high));

    check(go.source(), outcome -> assertThat(outcome).printedLine(low, high - low));
  }

  @Property
  @Rule("layout.substring-keeps-parent")
  void aSubstringKeepsAllOfItsParentAlive(@ForAll Script go, @ForAll Dice dice) {
    int length = dice.between(200, 400);
    go.declare("var s string")
        .then(
            """
        var before, held, dropped int
        //goconform:measure before = live()
        s = string(make([]byte, $1))[$2:][:1]
        //goconform:measure held = live()
        s = ""
        //goconform:measure dropped = live()
        println(held-before >= $1, held-dropped >= $1)
        """,
            length,
            dice.edgy(0, length - 1));

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  private static void printSize(Script go, String type) {
    go.zero("x", type);
    printSizeOfX(go);
  }

  private static void printSizeOfX(Script go) {
    go.then("_ = x\nvar n int\n//goconform:measure n = size(x)\nprintln(n)");
  }

  /** Declares an array x and gives its length. */
  private static int array(Script go, Dice dice) {
    GoType element = go.type(List.of(GoTypes.BYTE, GoTypes.INT32, GoTypes.STRING, GoTypes.POINTER));
    int length = dice.pick(2, 3, 4, 5, 32, 33, 65);
    go.zero("x", "[" + length + "]" + element);
    return length;
  }

  /** Declares a struct x with the fields A and B. */
  private static void struct(Script go) {
    go.zero("x", go.type(List.of(GoTypes.PADDED, GoTypes.POINT, GoTypes.ITEM, GoTypes.LINK)))
        .then("_ = x");
  }
}
