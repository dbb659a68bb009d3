package org.goconform.bench.mutation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.goconform.bench.checkout.Checkout;
import org.goconform.guest.images.Images;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.sh4.Image;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.text.TextFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Mutation testing of the bundled guest runtime. The same options give the same result. */
@Command(
    name = "mutants",
    showDefaultValues = true,
    description = "Changes the guest runtime one instruction at a time, and runs the rules.")
public final class MutationRun implements Callable<Integer> {
  /** The evaluator recurses as deeply as the Go program does. */
  private static final long STACK_BYTES = 256L << 20;

  @Option(names = "--seed", description = "Fixes the programs and the sample.")
  long seed = Options.DEFAULT_SEED;

  @Option(names = "--tries", description = "Programs for each rule, up to 1000.")
  int tries = Trials.ROUND;

  @Option(names = "--rule", paramLabel = "GLOB", description = "The rules to run.")
  List<String> rules = List.of("*");

  @Option(names = "--only", paramLabel = "REGEX", description = "The mutants to try, by name.")
  Pattern only = Pattern.compile(".*");

  @Option(
      names = "--sample",
      description = "Tries only this many, none of them equivalent; 0 for all.")
  int sample;

  @Option(
      names = "--effort",
      description = "Programs for each mutant, rule and path through its function; 0 for all.")
  int effort;

  @Option(
      names = "--require",
      paramLabel = "PERCENT",
      description = "Exits with 1 if fewer are killed.")
  double required;

  @Option(
      names = "--equivalents",
      paramLabel = "FILE",
      description = "The list of equivalent mutants.")
  Path equivalentsPage = Checkout.root().resolve("docs/equivalent-mutants.md");

  @Override
  public Integer call() {
    FutureTask<Scorecard> task = new FutureTask<>(this::score);
    new Thread(null, task, "mutants", STACK_BYTES).start();
    Scorecard scorecard = Lane.await(task);
    scorecard.print(System.out);
    return scorecard.rate() >= required ? 0 : 1;
  }

  Scorecard score() {
    if (tries < 1 || tries > Trials.ROUND || sample < 0 || effort < 0) {
      throw new CannotRun("--tries is from 1 to 1000, and --sample and --effort are 0 or more");
    }
    byte[] elf = Images.bundled();
    Image image = Image.of(elf);
    List<Site> sites = Site.all(elf, image);
    List<Mutant> all = Mutant.all(sites, image);
    var equivalents = Equivalents.parse(TextFile.read(equivalentsPage), all);
    List<Mutant> mutants = choose(all, equivalents);
    var laboratory = new Laboratory(image, seed);
    int limit = effort == 0 ? Integer.MAX_VALUE : effort;
    // An equivalent mutant would survive every program, at great cost. A few check the list.
    var campaign =
        new Campaign(
            laboratory, image, sites, mutants, mutant -> equivalents.contains(mutant) ? 1 : limit);
    campaign.run(trials(laboratory.info()));
    return new Scorecard(campaign, sites, mutants, equivalents);
  }

  private List<Mutant> choose(List<Mutant> all, Equivalents equivalents) {
    List<Mutant> chosen = new ArrayList<>(all);
    chosen.removeIf(
        mutant ->
            !only.matcher(mutant.name()).find() || (sample > 0 && equivalents.contains(mutant)));
    if (chosen.isEmpty()) {
      throw new CannotRun("no mutant's name matches " + only);
    }
    Collections.shuffle(chosen, new Random(seed));
    return sample == 0 ? chosen : chosen.subList(0, Math.min(sample, chosen.size()));
  }

  private Map<SpecRule, List<Trial>> trials(TargetInfo info) {
    var generator = new Generator(PropertyIndex.bundled(), seed);
    Map<SpecRule, List<Trial>> trials = new LinkedHashMap<>();
    for (SpecRule rule : Catalogue.bundled().select(rules)) {
      if (rule.skipReason(info).isEmpty()) {
        trials.put(rule, generator.trials(rule, 0, tries));
      }
    }
    return trials;
  }
}
