package org.goconform.spec.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChapterTest {
  static final String CHAPTER =
      """
      # Growth

      An introduction.

      ### slice.growth.exact

      > Capacities follow
      > the `formula`.

      **profile** `exact-growth` · since Go 1.18 · needs recover, heap · [Appending](https://go.dev/ref/spec#Appending)

      First paragraph.

      ```go
      println(1)
      ```

      ```output 64-bit
      64
      ```

      ```output libgodc
      1
      panic: any text
      ```

      Last paragraph.

      ## An aside

      ```go
      func main() {}
      ```

      ```output
      ```
      """;
  private static final SpecRule RULE = Chapter.parse("1-growth.md", CHAPTER).rules().get(0);
  private static final Set<Capability> ALL = EnumSet.allOf(Capability.class);

  private static TargetInfo target(
      int minor, WordSize word, Optional<Profile> profile, Set<Capability> capabilities) {
    return new TargetInfo(
        "t", "", GoVersion.LATEST, new GoVersion(minor), word, profile, capabilities, 1, 1);
  }

  @Test
  void aRuleIsReadFromItsSection() {
    assertThat(RULE)
        .isEqualTo(
            new SpecRule(
                "slice.growth.exact",
                Tier.PROFILE,
                "Capacities follow the `formula`.",
                new GoVersion(18),
                "https://go.dev/ref/spec#Appending",
                Set.of(Capability.RECOVER, Capability.HEAP),
                Set.of(),
                Optional.of(Trait.EXACT_GROWTH),
                "First paragraph.\n\nLast paragraph.",
                new Example(
                    "slice.growth.exact",
                    "println(1)\n",
                    List.of(
                        new Example.Output("64-bit", List.of("64"), false),
                        new Example.Output("libgodc", List.of("1"), true)))));
    assertThat(RULE.family()).isEqualTo("slice.growth");
  }

  @Test
  void windowsLineEndsMakeNoDifference() {
    assertThat(Chapter.parse("1-growth.md", CHAPTER.replace("\n", "\r\n")).rules())
        .containsExactly(RULE);
  }

  @Test
  void anExampleIsTheBodyOfMainUnlessItHasOne() {
    Example aside = Chapter.parse("1-growth.md", CHAPTER).illustrations().get(0);

    assertThat(RULE.example().source())
        .isEqualTo("package main\n\nfunc main() {\n\tprintln(1)\n}\n");
    assertThat(aside.source()).isEqualTo("package main\n\nfunc main() {}\n");
  }

  @Test
  void anOutputHoldsForTheTargetsThatItNames() {
    Example example = RULE.example();

    assertThat(example.outputOn(target(26, WordSize.BITS_64, Optional.empty(), ALL)))
        .map(Example.Output::text)
        .contains("64\n");
    assertThat(example.outputOn(target(26, WordSize.BITS_32, Optional.of(Profiles.LIBGODC), ALL)))
        .map(Example.Output::ending)
        .contains(Ending.PANICKED);
    assertThat(example.outputOn(target(26, WordSize.BITS_32, Optional.empty(), ALL))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(?m)^>.*                 |          | a quoted statement",
        "\\w+ paragraph\\.        |          | an explanation",
        "(?s)```go\\nprintln.*?``` |         | exactly one Go example",
        "output (64-bit)?(libgodc)? | text   | an output block",
        "· \\[Appending.*         |          | a line such as",
        "\\s`exact-growth`        |          | a trait",
        "\\*profile               | *language | the profile tier",
        "heap                     | heaps    | in place of 'heaps'"
      })
  void anIncompleteRuleIsRefusedByName(String part, String replacement, String complaint) {
    String broken = CHAPTER.replaceAll(part, Objects.toString(replacement, ""));

    assertThatThrownBy(() -> Chapter.parse("1-growth.md", broken))
        .isInstanceOf(CannotRun.class)
        .hasMessageStartingWith("1-growth.md: slice.growth.exact lacks")
        .hasMessageContaining(complaint);
  }

  @Test
  void aRuleIsSkippedWithTheReason() {
    Profile libgodc = Profiles.LIBGODC;
    Profile vague =
        new Profile(
            "vague",
            libgodc.language(),
            libgodc.word(),
            libgodc.growth(),
            Set.of(),
            libgodc.limits());
    WordSize word = libgodc.word();

    assertThat(RULE.skipReason(target(18, word, Optional.of(libgodc), ALL))).isEmpty();
    assertThat(RULE.skipReason(target(17, word, Optional.of(libgodc), ALL)))
        .contains("needs Go 1.18, and the target is Go 1.17");
    assertThat(RULE.skipReason(target(18, word, Optional.empty(), ALL)))
        .contains("the target claims no profile");
    assertThat(RULE.skipReason(target(18, word, Optional.of(vague), ALL)))
        .contains("profile vague does not claim exact-growth");
    assertThat(RULE.skipReason(target(18, word, Optional.of(libgodc), Set.of(Capability.HEAP))))
        .contains("the target cannot recover from a panic");
  }
}
