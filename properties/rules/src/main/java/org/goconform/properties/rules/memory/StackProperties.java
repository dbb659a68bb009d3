package org.goconform.properties.rules.memory;

import static org.goconform.properties.rules.memory.Counting.count;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/** The buffers on the stack that a compiler gives to small values that do not escape. */
class StackProperties extends Conformance {
  private static final int BUFFER = 32;

  /** A conversion of x, whose result t is then written to or read. */
  record Conversion(String operand, String statements) {}

  @Provide
  Arbitrary<Conversion> conversions() {
    // Bytes that are only read need no copy at all, from Go 1.22 on.
    return Arbitraries.of(
        new Conversion("[]byte($1)", "t := string(x)\nlast := int(t[len(t)-1])"),
        new Conversion("$1", "t := []byte(x)\nt[0]++\nlast := int(t[len(t)-1])"),
        new Conversion("$1", "t := []rune(x)\nt[0]++\nlast := int(t[len(t)-1])"));
  }

  @Provide
  Arbitrary<Integer> aroundTheBuffer() {
    return Mixtures.mostly(Numbers.around(BUFFER), 2, Numbers.between(2, 2 * BUFFER));
  }

  @Property
  @Rule("cost.conversion-buffer")
  void aShortConversionThatDoesNotEscapeLeavesTheHeapAlone(
      @ForAll("conversions") Conversion conversion,
      @ForAll("aroundTheBuffer") int length,
      @ForAll Script go) {
    go.declare("var x = $1", Go.text(conversion.operand(), Go.quote("a".repeat(length))));
    count(go, "n", "allocations", conversion.statements());
    check(
        go.then("println(len(t), last, n)").source(),
        outcome -> assertThat(outcome).printedLine(length, (int) 'a', length <= BUFFER ? 0 : 1));
  }

  /** A type of the same size on every machine. */
  record Element(String type, int bytes) {
    int fitting() {
      return BUFFER / bytes;
    }
  }

  @Provide
  Arbitrary<Element> elements() {
    return Arbitraries.of(
        new Element("byte", 1),
        new Element("int16", 2),
        new Element("[3]byte", 3),
        new Element("float32", 4),
        new Element("int64", 8),
        new Element("struct{ a, b, c int32 }", 12),
        new Element("complex128", 16));
  }

  @Property
  @Rule("cost.append-buffer")
  void theFirstBytesOfASliceThatDoesNotEscapeAreOnTheStack(
      @ForAll("elements") Element element,
      @ForAll @OneIn(3) boolean overflows,
      @ForAll Index some,
      @ForAll Script go) {
    int length = overflows ? element.fitting() + 1 : some.between(1, element.fitting());
    go.then("var s []$1\nvar x $1", element.type());
    count(go, "n", "allocations", "for i := 0; i < $1; i++ {\ns = append(s, x)\n}", length);
    check(
        go.then("println(len(s), cap(s) == $1, n)", element.fitting()).source(),
        outcome -> assertThat(outcome).printedLine(length, !overflows, overflows ? 1 : 0));
  }

  @Property
  @Rule("cost.append-escapes-late")
  void aShortSliceThatIsBuiltAndThenReturnedIsAllocatedOnce(
      @ForAll("elements") Element element, @ForAll Index some, @ForAll Script go) {
    int length = some.between(2, element.fitting());
    go.declare(
        """
        //go:noinline
        func build(n int) []$1 {
          var s []$1
          var x $1
          for i := 0; i < n; i++ {
            s = append(s, x)
          }
          return s
        }
        """,
        element.type());
    count(go, "n", "allocations", "s := build($1)", length);
    check(
        go.then("println(len(s), n)").source(),
        outcome -> assertThat(outcome).printedLine(length, 1));
  }
}
