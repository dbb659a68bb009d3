package org.goconform.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.properties.generators.Family.BYTES;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.junit.jupiter.api.Test;

/** Which arguments a property gets, and in what order. */
class GeneratorTest {
  /** In place of a program, each hands over a description of its arguments. */
  private static final class Echoes extends Conformance {
    @Property
    @Rule("slices")
    void slices(@ForAll Slice slice) {
      check(Go.line(slice.type(), slice.length(), slice.capacity()));
    }

    @Provide
    Arbitrary<Integer> twenty() {
      return Arbitraries.of(IntStream.range(0, 20).boxed().toList());
    }

    @Property
    @Rule("forms")
    void forms(@ForAll("twenty") int form) {
      check(Go.line(form));
    }

    @Property
    @Rule("constrained")
    void constrained(
        @ForAll @Size(2) List<@Of(BYTES) GoType> types, @ForAll @IntRange(min = 7, max = 8) int n) {
      check(Go.line(types, n));
    }

    @Property
    @Rule("odds")
    void odds(@ForAll @OneIn(10) boolean fair, @ForAll @OneIn(500) boolean rare) {
      Situations.cover("fair", fair);
      Situations.cover("rare", rare);
      check(Go.line(fair));
    }

    @Property
    @Rule("silent")
    void silent(@ForAll boolean unused) {}
  }

  private static List<String> drawn(String rule, long seed, int count) {
    PropertyIndex index = new PropertyIndex(List.of(Echoes.class));
    return sources(new Generator(index, seed).trials(index.of(rule).get(0), 0, count));
  }

  private static List<String> sources(List<Trial> trials) {
    return trials.stream().map(Trial::source).toList();
  }

  @Test
  void theFirstTriesHoldEveryEdgeCaseAndAreVaried() {
    for (long seed = 0; seed < 20; seed++) {
      List<String> first = drawn("slices", seed, 29);

      assertThat(first)
          .contains(
              "struct{} 0 0",
              "struct{} 0 1",
              "struct{} 1 1",
              "string 0 0",
              "string 0 1",
              "string 1 1");
      assertThat(first.stream().distinct()).hasSizeGreaterThan(20);
    }
  }

  @Test
  void aFewFormsAllComeBeforeAnyComesAgain() {
    assertThat(drawn("forms", 1, 20)).hasSize(20).doesNotHaveDuplicates();
  }

  @Test
  void constraintsHoldAlsoOnTypeArguments() {
    assertThat(drawn("constrained", 1, 50)).containsOnly("[byte, byte] 7", "[byte, byte] 8");
  }

  @Test
  void aSituationThatIsTooRareIsMissed() {
    assertThat(Situations.missedBy(() -> drawn("odds", 1, Trials.ROUND))).containsExactly("rare");
  }

  @Test
  void aPropertyThatChecksNothingIsBroken() {
    assertThatThrownBy(() -> drawn("silent", 1, 1))
        .hasMessageContaining("Echoes.silent")
        .hasMessageContaining("checked no program");
  }

  @Test
  void aPropertyThatNoGeneratorCallsDoesNotPass() {
    assertThatThrownBy(() -> new Echoes().forms(1)).hasMessageContaining("goconform check");
  }

  @Test
  void aShortRunOnManyThreadsIsThePrefixOfALongerRunOnOne() {
    Generator generator = new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);
    List<SpecRule> rules = Catalogue.bundled().rules();

    List<List<String>> shorter =
        rules.parallelStream().map(rule -> sources(generator.trials(rule, 0, 11))).toList();

    assertThat(shorter)
        .isEqualTo(
            rules.stream()
                .map(rule -> sources(generator.trials(rule, 0, 20)).subList(0, 11))
                .toList());
  }
}
