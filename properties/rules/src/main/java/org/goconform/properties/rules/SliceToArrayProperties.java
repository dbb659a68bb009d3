package org.goconform.properties.rules;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceToArrayProperties extends Conformance {
  @Property
  @Rule("slice.convert.to-pointer")
  void anArrayPointerFromASliceAliasesItsElements(
      @ForAll @Size(min = 1) Row row, @ForAll Cut cut, @ForAll Index length, @ForAll Script go) {
    row.declare(go, "s");
    Bounds part = cut.within(row.size(), 1);
    Row viewed = part.of(row).slice(0, length.between(1, part.length()));
    int value = go.tag();

    go.let(
            "p",
            "*" + viewed.arrayType(),
            "(*$1)(s[$2])",
            viewed.arrayType(),
            part.in(go, row.size()))
        .then("$1 = $2", go.oneOf("p[0]", "s[" + part.low() + "]"), row.type().literal(value))
        .printAll(row.type(), "p")
        .print(row.type(), "s[$1]", part.low());

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Lines.of(viewed.with(0, value), row.type().shown(value))));
  }

  @Property
  @Rule("slice.convert.pointer-needs-length")
  void conversionToAnArrayPointerPanicsIfTheSliceIsShorter(
      @ForAll Slice slice,
      @ForAll @OneIn(5) boolean isNil,
      @ForAll Edge arrayLength,
      @ForAll Script go) {
    checkLengthIsNeeded(go, slice, isNil, arrayLength, "*");
  }

  @Property
  @Rule("slice.convert.zero-length")
  void aPointerToNoElementsIsNilJustWhenTheSliceIs(
      @ForAll GoType type, @ForAll boolean isNil, @ForAll Script go) {
    go.use(type);

    go.let(
            "s",
            "[]" + type,
            isNil
                ? "[]$1(nil)"
                : go.oneOf("[]$1{}", "make([]$1, 0, 2)", "make([]$1, 2)", "make([]$1, 2)[2:]"),
            type)
        .then("println((*[0]$1)(s) == nil)", type);

    check(go.source(), outcome -> assertThat(outcome).printed(isNil));
  }

  @Property
  @Rule("slice.convert.to-array")
  void anArrayFromASliceIsACopyOfItsLeadingElements(
      @ForAll @Size(min = 1) Row row, @ForAll Cut cut, @ForAll Index length, @ForAll Script go) {
    row.declare(go, "s");
    Bounds part = cut.within(row.size(), 1);
    Row copied = part.of(row).slice(0, length.between(1, part.length()));

    go.let("a", copied.arrayType(), "$1(s[$2])", copied.arrayType(), part.in(go, row.size()))
        .then(row.type().overwrite("s[" + part.low() + "]", go.tag()))
        .printAll(row.type(), "a");

    check(go.source(), outcome -> assertThat(outcome).printed(copied.lines()));
  }

  @Property
  @Rule(value = "slice.convert.to-array", part = 2)
  void conversionToAnArrayPanicsIfTheSliceIsShorter(
      @ForAll Slice slice,
      @ForAll @OneIn(5) boolean isNil,
      @ForAll Edge arrayLength,
      @ForAll Script go) {
    checkLengthIsNeeded(go, slice, isNil, arrayLength, "");
  }

  private void checkLengthIsNeeded(
      Script go, Slice slice, boolean isNil, Edge arrayLength, String pointer) {
    if (isNil) {
      go.zero("s", slice.sliceType()).use(slice.type());
    } else {
      slice.declare(go, "s");
    }
    int length = isNil ? 0 : slice.length();
    int needed = Math.max(0, arrayLength.around(length));

    go.then("x := ($1[$2]$3)(s)\nprintln(len(x))", pointer, needed, slice.type());

    check(go.source(), outcome -> assertThat(outcome).panickedIf(needed > length));
  }
}
