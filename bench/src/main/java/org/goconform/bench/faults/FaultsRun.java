package org.goconform.bench.faults;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.Nearest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the rules on a real Go with one fault after another. Nothing is shrunk. */
@Command(
    name = "faults",
    description = "Puts faults into a real Go's runtime, and counts those caught.")
public final class FaultsRun implements Callable<Integer> {
  private static final List<Family> FAMILIES =
      List.of(BucketFaults.FAMILY, SwissFaults.FAMILY, GrowthFaults.FAMILY);

  @Parameters(description = "The families of faults (default: all).")
  List<String> names = FAMILIES.stream().map(Family::name).toList();

  @Option(names = "--tries", description = "For each rule (default: 20).")
  int tries = 20;

  @Option(names = "--fault", description = "Only the faults whose name has this text.")
  String part = "";

  private record Try(String rule, Specimen specimen) {}

  @Override
  public Integer call() throws IOException {
    int survivors = 0;
    for (String name : names) {
      survivors +=
          run(
              FAMILIES.stream()
                  .filter(family -> family.name().equals(name))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new CannotRun(
                              Nearest.unknown(
                                  "family", name, FAMILIES.stream().map(Family::name).toList()))));
    }
    return survivors == 0 ? 0 : 1;
  }

  /** Prints a line for each fault, and gives the number that no rule caught. */
  private int run(Family family) throws IOException {
    Overlay overlay = new Overlay(family, Path.of("target", "faults"));
    Set<SpecRule> memory = new LinkedHashSet<>(Catalogue.bundled().select(family.memoryRules()));
    Set<SpecRule> all = new LinkedHashSet<>(memory);
    all.addAll(Catalogue.bundled().select(family.otherRules()));
    List<Try> programs;
    try (Target sound = overlay.open(0)) {
      programs = programs(all, sound.info());
      Set<String> alarms = failing(programs, sound);
      if (!alarms.isEmpty()) {
        throw new CannotRun("these fail with no fault switched on: " + alarms);
      }
    }
    int tried = 0;
    int caught = 0;
    int byMemoryAlone = 0;
    for (int i = 0; i < family.faults().size(); i++) {
      String name = family.faults().get(i).name();
      if (name.contains(part)) {
        try (Target faulty = overlay.open(i + 1)) {
          Set<String> rules = failing(programs, faulty);
          boolean unseen =
              !rules.isEmpty() && memory.stream().map(SpecRule::id).toList().containsAll(rules);
          tried++;
          caught += rules.isEmpty() ? 0 : 1;
          byMemoryAlone += unseen ? 1 : 0;
          System.out.printf(
              "%-12s %s: %s%n",
              rules.isEmpty() ? "SURVIVED" : unseen ? "memory only" : "caught",
              name,
              String.join(" ", rules.stream().limit(4).toList()));
        }
      }
    }
    System.out.printf(
        "%s on Go %s: %d of %d caught, %d of them only by a rule on memory.%n",
        family.name(), family.release(), caught, tried, byMemoryAlone);
    return tried - caught;
  }

  private List<Try> programs(Set<SpecRule> rules, TargetInfo target) {
    Generator generator = new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);
    return rules.stream()
        .filter(rule -> rule.skipReason(target).isEmpty())
        .flatMap(
            rule ->
                generator.trials(rule, 0, tries).stream()
                    .map(trial -> new Try(rule.id(), Specimen.generated(rule, trial))))
        .filter(each -> each.specimen().fits(target.word()))
        .toList();
  }

  private static Set<String> failing(List<Try> programs, Target target) {
    List<Transcript> runs =
        target.run(
            programs.stream().map(each -> each.specimen().program()).toList(),
            Options.DEFAULT_SEED);
    Set<String> rules = new LinkedHashSet<>();
    for (int i = 0; i < programs.size(); i++) {
      if (programs.get(i).specimen().examine(target.info(), runs.get(i)).failed()) {
        rules.add(programs.get(i).rule());
      }
    }
    return rules;
  }
}
