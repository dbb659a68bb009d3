package org.goconform.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.goconform.properties.generators.Guide;
import org.goconform.properties.kit.Trial;
import org.goconform.properties.mutation.Mutants;
import org.goconform.runner.Options;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.text.TextFile;

/** The bundled properties, with the user's own programs as the originals of one rule's mutants. */
final class Corpus implements Trials {
  static final String RULE = "program.mutants";

  private final List<Path> files;
  private final List<Program> programs = new ArrayList<>();
  private final long seed;
  private final Trials bundled;

  /** Reads the Go files below a folder, and tells {@code skipped} of each that cannot be run. */
  Corpus(Path folder, Options options, Consumer<String> skipped) {
    seed = options.seed();
    bundled = new Generator(PropertyIndex.bundled(), seed);
    if (!Files.isDirectory(folder)) {
      throw new CannotRun("the corpus " + folder + " is not a folder");
    }
    try (Stream<Path> all = Files.walk(folder)) {
      files =
          all.filter(
                  file ->
                      Files.isRegularFile(file)
                          && file.toString().toLowerCase(Locale.ROOT).endsWith(".go"))
              .sorted()
              .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new CannotRun("cannot read the corpus " + folder + ": " + e.getMessage(), e);
    }
    for (Path file : files) {
      try {
        Program program = Program.parse(file.toString(), Lowering.undo(TextFile.read(file)));
        program.checked(Guide.WORD);
        programs.add(program);
      } catch (CannotRun refused) {
        skipped.accept("left out of the corpus: " + refused.getMessage());
      }
    }
    if (programs.isEmpty()) {
      throw new CannotRun("the corpus " + folder + " has no Go program that goconform runs");
    }
    int tries = options.tries().orElse(programs.size());
    if (tries < programs.size()) {
      skipped.accept(
          "with --tries "
              + tries
              + ", only that many of the corpus's "
              + programs.size()
              + " programs are run as they are");
    }
  }

  List<Path> files() {
    return files;
  }

  /** The programs come first as they are, and then mutants of any of them. */
  @Override
  public List<Trial> trials(SpecRule rule, int round, int count) {
    if (!rule.id().equals(RULE)) {
      return bundled.trials(rule, round, count);
    }
    SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + round);
    List<Trial> trials = new ArrayList<>(count);
    for (long number = (long) round * ROUND; trials.size() < count; number++) {

      trials.add(
          Trial.judged(
              number < programs.size()
                  ? programs.get((int) number).source()
                  : Mutants.of(programs.get(seeds.nextInt(programs.size())), seeds.nextLong())));
    }
    return trials;
  }

  @Override
  public int byDefault(SpecRule rule, TargetInfo target, boolean evaluated) {
    return rule.id().equals(RULE)
        ? programs.size() + target.defaultTries()
        : bundled.byDefault(rule, target, evaluated);
  }

  @Override
  public String exhaustion() {
    return bundled.exhaustion();
  }
}
