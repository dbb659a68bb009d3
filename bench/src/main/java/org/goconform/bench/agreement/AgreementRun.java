package org.goconform.bench.agreement;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.properties.kit.Trial;
import org.goconform.properties.mutation.Mutator;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Puts the programs of all rules, and mutations of them, to the checker and to gc. */
@Command(name = "agree", description = "Compares the checker's verdicts with those of gc 1.26.")
public final class AgreementRun implements Callable<Integer> {
  private static final int MUTANTS_OF_EACH = 9;
  private static final int LONGEST_FILE = 10_000;

  @Option(names = "--go", description = "The go command of Go 1.26 (default: go).")
  Path go = Path.of("go");

  @Option(names = "--programs", description = "How many to compare (default: 10000).")
  int programs = 10_000;

  @Option(names = "--seed", description = "The seed of programs and mutations (default: 1).")
  long seed = 1;

  @Option(names = "--word", description = "BITS_32 or BITS_64 (default).")
  WordSize word = WordSize.BITS_64;

  @Option(
      names = "--from",
      description =
          "Starts from the valid programs in this folder, in place of those of the rules.")
  @Nullable Path from;

  @Option(
      names = "--keep",
      description =
          "Where to write each program on which they disagree (default: target/disagreements).")
  Path kept = Path.of("target", "disagreements");

  @Override
  public Integer call() throws IOException {
    Path folder = Files.createTempDirectory("goconform-agree");
    try {
      Verdicts verdicts = new Verdicts(new Gc(go, word, folder), word, kept);
      Random random = new Random(seed);
      Set<String> seen = new HashSet<>();
      for (int round = 1; verdicts.compared() < programs; round++) {
        int before = verdicts.compared();
        List<String> sources = new ArrayList<>(from == null ? ofRules(round) : files(from));
        Collections.shuffle(sources, random);
        for (String source : sources) {
          for (String variant :
              verdicts.compared() < programs ? variants(source, random) : List.<String>of()) {
            if (verdicts.compared() < programs && seen.add(variant)) {
              verdicts.compare(variant);
            }
          }
        }
        if (verdicts.compared() == before) {
          throw new CannotRun("there are no more programs to start from");
        }
      }
      System.out.println(verdicts);
      return verdicts.count(Verdicts.Outcome.DISAGREE) == 0 ? 0 : 1;
    } finally {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }

  /** A rule's first program is its example, if it has one, and those after it are generated. */
  private List<String> ofRules(int round) {
    Generator generator = new Generator(PropertyIndex.bundled(), seed);
    return Catalogue.bundled().rules().stream()
        .flatMap(rule -> generator.trials(rule, round, 2).stream())
        .map(Trial::source)
        .toList();
  }

  private static List<String> files(Path folder) throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted().toList()) {
        if (file.toString().endsWith(".go")
            && Files.isRegularFile(file)
            && Files.size(file) <= LONGEST_FILE) {
          sources.add(new String(Files.readAllBytes(file), UTF_8));
        }
      }
    }
    return sources;
  }

  /** The program itself and its mutants. A rule's program is compared even if it is refused. */
  private List<String> variants(String source, Random random) {
    Mutator mutator;
    try {
      Program program = Program.parse("x.go", source);
      mutator =
          new Mutator(
              program.syntax().rewrite(AgreementRun::withoutDirectives),
              program.types(word),
              random);
    } catch (CannotRun refusal) {
      return from == null ? List.of(source) : List.of();
    }
    List<String> variants = new ArrayList<>(List.of(source));
    for (int i = 0; i < MUTANTS_OF_EACH; i++) {
      variants.add(Printer.print(mutator.mutant()));
    }
    return variants;
  }

  /** To gc they are comments, so it would not mind what a mutation does to them. */
  private static Node withoutDirectives(Node node) {
    return node instanceof Statement.Block block
        ? new Statement.Block(
            block.site(),
            block.statements().stream().filter(it -> !(it instanceof Directive)).toList())
        : node;
  }
}
