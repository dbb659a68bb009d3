package org.goconform.properties.broken;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Capability;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A rule is worth what it can catch, so each one is shown a fault of the kind that it is about. */
class EveryRuleCanFailTest {
  /** A few tries come first, since most faults show soon and some programs are large. */
  private static final List<Integer> TRIES = List.of(1, 10, 50, 250);

  private static final Generator GENERATOR =
      new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);
  private static final List<Fault> FAULTS =
      Stream.of(
              Miscompilations.ofValues(),
              Miscompilations.ofArraysAndLiterals(),
              Miscompilations.ofSlicesAndMaps(),
              Miscompilations.ofStatements(),
              StringFaults.ofStrings(),
              StringFaults.ofVariables(),
              SliceFaults.ofSlicing(),
              SliceFaults.ofCopying(),
              SliceFaults.ofGrowth(),
              MapFaults.ofEntries(),
              MapFaults.ofKeys(),
              MapFaults.ofLoops(),
              MemoryFaults.ofLayout(),
              MemoryFaults.ofBuckets(),
              SwissFaults.ofSlots(),
              SwissFaults.ofTables(),
              MemoryFaults.ofCost(),
              MemoryFaults.ofCollector(),
              TypeFaults.ofMethods(),
              TypeFaults.ofInterfaces(),
              TypeFaults.ofStructs(),
              TypeFaults.ofTypeParameters(),
              FlowFaults.ofJumpsAndIterators(),
              FlowFaults.ofChannels(),
              PackageFaults.ofUnsafe(),
              PackageFaults.ofSlicesAndMaps(),
              OptimiserFaults.ofPasses())
          .flatMap(List::stream)
          .toList();

  static Stream<Arguments> rulesAndTheirFaults() {
    return FAULTS.stream()
        .flatMap(fault -> fault.rules().stream().map(rule -> Arguments.of(rule, fault)));
  }

  /** The evaluator has no stack buffers to break, so {@link StackRulesTest} takes a real Go. */
  @Test
  void everyRuleHasAFault() {
    assertThat(FAULTS.stream().flatMap(fault -> fault.rules().stream()))
        .containsAll(
            Catalogue.bundled().rules().stream()
                .filter(rule -> !rule.needs().contains(Capability.STACK))
                .map(SpecRule::id)
                .toList());
  }

  @ParameterizedTest(name = "{0} fails when {1}")
  @MethodSource("rulesAndTheirFaults")
  void aGeneratedProgramFailsWithTheFaultAndPassesWithoutIt(String id, Fault fault) {
    SpecRule rule = Catalogue.bundled().get(id);

    // The first trial is the rule's example, which is not what is on trial here.
    Optional<Specimen> failing =
        IntStream.range(1, TRIES.size())
            .boxed()
            .flatMap(
                step ->
                    GENERATOR.trials(rule, 0, TRIES.get(step)).stream().skip(TRIES.get(step - 1)))
            .map(trial -> Specimen.generated(rule, trial))
            .filter(specimen -> specimen.fits(Fault.TARGET.word()) && fails(rule, specimen, fault))
            .findFirst();

    assertThat(failing).as("%s when %s", id, fault).isPresent();
    assertThat(fails(rule, failing.get(), Fault.NONE))
        .as(failing.get().program().source())
        .isFalse();
  }

  private static boolean fails(SpecRule rule, Specimen specimen, Fault fault) {
    Profile profile = rule.family().equals("map.swiss") ? SwissFaults.PROFILE : Profiles.LIBGODC;
    return specimen.examine(Fault.TARGET, fault.run(specimen.program(), profile)).failed();
  }
}
