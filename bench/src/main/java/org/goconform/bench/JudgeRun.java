package org.goconform.bench;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.runner.examine.Output;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How sharp the judge is: it is shown right outputs with one word changed. */
@Command(
    name = "judge",
    description =
        "Puts one wrong value into the output of each generated program, and counts the verdicts.")
final class JudgeRun implements Callable<Integer> {
  private static final Pattern WORD = Pattern.compile("[^ \n]+");

  @Option(names = "--tries", description = "For each rule (default: 1000).")
  int tries = Trials.ROUND;

  @Option(names = "--seed", description = "Of the programs and the changes (default: 1).")
  long seed = 1;

  @Option(names = "--rule", description = "Only these rules.")
  List<String> globs = List.of();

  @Option(names = "--show", description = "Print each program that gets this verdict.")
  Judgement.@Nullable Kind shown;

  @Override
  public Integer call() {
    Generator generator = new Generator(PropertyIndex.bundled(), seed);
    DrivenTarget reference = ReferenceTarget.of("reference", Profiles.LIBGODC);
    Map<Judgement.Kind, Long> all = new EnumMap<>(Judgement.Kind.class);
    for (SpecRule rule : Catalogue.bundled().select(globs)) {
      List<Trial> trials =
          rule.skipReason(reference.info()).isPresent()
              ? List.of()
              : generator.trials(rule, 0, Math.min(tries, Trials.ROUND));
      Map<Judgement.Kind, Long> verdicts =
          trials.parallelStream()
              .flatMap(trial -> judge(rule, trial, reference).stream())
              .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting()));
      verdicts.forEach((kind, count) -> all.merge(kind, count, Long::sum));
      if (!Set.of(Judgement.Kind.VIOLATION).containsAll(verdicts.keySet())) {
        System.out.printf("%-45s %s%n", rule.id(), verdicts);
      }
    }
    long violations = all.getOrDefault(Judgement.Kind.VIOLATION, 0L);
    long undecided = all.getOrDefault(Judgement.Kind.UNDECIDED, 0L);
    System.out.printf(
        Locale.ROOT,
        "All: %s%nViolations among the outputs that no legal run was found for: %.3f%%%n",
        all,
        100.0 * violations / (violations + undecided));
    return 0;
  }

  private Optional<Judgement.Kind> judge(SpecRule rule, Trial trial, DrivenTarget reference) {
    Specimen specimen = Specimen.generated(rule, trial);
    if (!specimen.fits(reference.info().word())
        || specimen.obstacle(reference.info()).isPresent()) {
      return Optional.empty();
    }
    Transcript right = reference.run(List.of(specimen.program()), seed).get(0);
    List<MatchResult> words = WORD.matcher(right.output()).results().toList();
    if (words.isEmpty()) {
      return Optional.empty();
    }
    SplittableRandom random = new SplittableRandom(seed + trial.source().hashCode());
    MatchResult word = words.get(random.nextInt(words.size()));
    String output =
        right.output().substring(0, word.start())
            + wrong(word.group(), random)
            + right.output().substring(word.end());
    Transcript wrong =
        new Transcript(output, right.ending(), right.detail(), right.measurements(), right.maps());
    Judgement judgement = Judge.judge(specimen.program(), reference.info(), wrong);
    if (judgement.kind() == shown) {
      System.out.printf(
          "%s%s%s%n%n",
          Program.of(rule.id(), specimen.program().syntax()).source(),
          Output.difference(Output.lines(wrong), Output.lines(right)),
          "; " + judgement.explanation());
    }
    return Optional.of(judgement.kind());
  }

  /** A number is off by one or by much, and any other word is another. */
  private static String wrong(String word, SplittableRandom random) {
    if (word.matches("-?\\d+")) {
      return new BigInteger(word)
          .add(BigInteger.valueOf(List.of(-1, 1, 77_777).get(random.nextInt(3))))
          .toString();
    }
    return word.equals("true") ? "false" : word.equals("false") ? "true" : word + "x";
  }
}
