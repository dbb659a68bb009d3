package org.goconform.bench.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.properties.mutation.Mutator;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;

class MutatorTest {
  private static final Program PROGRAM =
      Program.parse(
          "x.go",
          """
      package main

      type Box[T any] struct{ v T }

      func (b *Box[T]) get() T { return b.v }

      func main() {
        c := make(chan int, 1)
        c <- new(Box[int]).get() + 1
        println(<-c)
      }
      """);

  private static List<String> mutants(long seed) {
    Mutator mutator =
        new Mutator(PROGRAM.syntax(), PROGRAM.types(WordSize.BITS_64), new Random(seed));
    return Stream.generate(mutator::mutant).limit(200).map(Printer::print).distinct().toList();
  }

  private static boolean isValid(String source) {
    try {
      Program.parse("x.go", source).types(WordSize.BITS_64);
      return true;
    } catch (CannotRun refusal) {
      return false;
    }
  }

  @Test
  void theSeedDecidesTheMutants() {
    assertThat(mutants(1)).isEqualTo(mutants(1)).isNotEqualTo(mutants(2));
  }

  @Test
  void someMutantsAreValidAndSomeAreNot() {
    Map<Boolean, Long> counts =
        mutants(1).stream()
            .collect(Collectors.partitioningBy(MutatorTest::isValid, Collectors.counting()));

    assertThat(counts.values()).allMatch(count -> count > 5);
  }
}
