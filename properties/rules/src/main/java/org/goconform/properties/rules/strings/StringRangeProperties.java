package org.goconform.properties.rules.strings;

import static org.goconform.properties.generators.Content.UTF8;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Texts;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class StringRangeProperties extends Conformance {
  /**
   * The variables of a range clause.
   *
   * @param printed the arguments of a {@code println} that shows them
   * @param line what that prints, from the offset {@code $1} and the code point {@code $2}
   */
  record Clause(String variables, String printed, String line) {}

  @Provide
  Arbitrary<Clause> clauses() {
    return Arbitraries.frequency(
        Tuple.of(2, new Clause("i, r :=", "i, r", "$1 $2")),
        Tuple.of(1, new Clause("i :=", "i", "$1")),
        Tuple.of(1, new Clause("_, r :=", "r", "$2")),
        Tuple.of(1, new Clause("", "0", "0")));
  }

  @Provide
  Arbitrary<Text> notUtf8() {
    return Mixtures.mostly(Texts.malformed(), 5, Texts.binary(Numbers.between(1, 6)));
  }

  @Property
  @Rule("string.range.code-points")
  void aRangeYieldsEachCodePointWithTheOffsetOfItsFirstByte(
      @ForAll @Holding(UTF8) Text text, @ForAll("clauses") Clause clause, @ForAll Script go) {
    checkRange(go, text, clause);
  }

  @Property
  @Rule("string.range.invalid")
  void aRangeYieldsAReplacementRuneForEachByteThatIsNotUtf8(
      @ForAll("notUtf8") Text text, @ForAll("clauses") Clause clause, @ForAll Script go) {
    checkRange(go, text, clause);
  }

  private void checkRange(Script go, Text text, Clause clause) {
    go.then(
        "for $1 range $2 {\nprintln($3)\n}",
        clause.variables(),
        text.operand(go),
        clause.printed());

    List<String> lines =
        text.decoded().entrySet().stream()
            .map(rune -> Go.text(clause.line(), rune.getKey(), rune.getValue()))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }
}
