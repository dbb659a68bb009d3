package org.goconform.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.guest.images.Gccgo;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.reduce.Trees;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Exit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Programs checked in a second on one thread, beside compiling them and running them under QEMU.
 */
@Command(
    name = "programs",
    description = "Times each target on random programs of about 30 statements.")
final class ProgramsBenchmark implements Runnable {
  private static final int BATCH = 1000;
  private static final int FEWEST_STATEMENTS = 27;
  private static final int MOST_STATEMENTS = 33;

  /**
   * Each timed batch is new to the process, so that nothing is gained from having seen a program.
   */
  private static final int DRIVEN_BATCHES = 12;

  @Option(names = "--target", description = "A target to time (default: reference and sh4).")
  List<String> targets = List.of("reference", "sh4");

  @Option(names = "--seed", description = "The seed of the programs (default: 1).")
  long seed = 1;

  @Override
  public void run() {
    Targets known = Targets.discover(Config.NONE);
    TargetInfo compiled;
    try (Target target = known.open("sh4-gccgo")) {
      compiled = target.info();
    }
    List<String> sources = sources(compiled, BATCH * DRIVEN_BATCHES);
    double peer = rate(new BatchTarget(compiled, new UnderQemu()), sources.subList(0, BATCH));
    System.out.printf("%-28s %12s %12s %8s%n", "programs a second", "first batch", "warm", "ratio");
    System.out.printf("%-28s %,12.0f%n", "sh-elf-gccgo -O0, qemu-sh4", peer);
    for (String name : targets) {
      try (Target target = known.open(name)) {
        double[] rates =
            IntStream.range(0, target.info().batchSize() == 1 ? DRIVEN_BATCHES : 2)
                .mapToDouble(i -> rate(target, sources.subList(i * BATCH, (i + 1) * BATCH)))
                .toArray();
        double warm = Arrays.stream(rates, rates.length / 2, rates.length).average().orElseThrow();
        System.out.printf("%-28s %,12.0f %,12.0f %7.1fx%n", name, rates[0], warm, warm / peer);
      }
    }
  }

  /** Mixed programs that the compiler takes, and that run to their end without a recover. */
  private List<String> sources(TargetInfo compiled, int count) {
    Generator generator = new Generator(PropertyIndex.bundled(), seed);
    SpecRule rule = Catalogue.bundled().get("program.mixed");
    DrivenTarget reference = ReferenceTarget.of("reference", Profiles.LIBGODC);
    return IntStream.iterate(1, round -> round + 1)
        .boxed()
        .flatMap(round -> generator.trials(rule, round, BATCH).stream())
        .map(Trial::source)
        .filter(
            source -> {
              Program program = Program.parse("bench.go", source);
              int statements = Trees.statements(program.syntax());
              return statements >= FEWEST_STATEMENTS
                  && statements <= MOST_STATEMENTS
                  && compiled.obstacle(program.checked(compiled.word())).isEmpty()
                  && !Capability.neededBy(program.checked(compiled.word()))
                      .contains(Capability.RECOVER)
                  && reference.run(program, seed, Budget.USUAL).ending() == Ending.RETURNED;
            })
        .limit(count)
        .toList();
  }

  /** From text to verdict: parsing, type checking, running and judging. */
  private double rate(Target target, List<String> sources) {
    long start = System.nanoTime();
    int size = target.info().batchSize() == 1 ? 1 : BATCH;
    int conforming = 0;
    for (int at = 0; at < sources.size(); at += size) {
      List<Program> programs =
          sources.subList(at, at + size).stream()
              .map(source -> Program.parse("bench.go", source))
              .toList();
      List<Transcript> transcripts = target.run(programs, seed);
      for (int i = 0; i < size; i++) {
        conforming +=
            Judge.judge(programs.get(i), target.info(), transcripts.get(i)).kind()
                    == Judgement.Kind.CONFORMS
                ? 1
                : 0;
      }
    }
    if (2 * conforming < sources.size()) {
      throw new CannotRun(
          "only "
              + conforming
              + " of "
              + sources.size()
              + " programs conform on "
              + target.info().name());
    }
    return sources.size() * 1e9 / (System.nanoTime() - start);
  }

  /** The way without our emulator. */
  private static final class UnderQemu implements Toolchain {
    private final Gccgo gccgo = Gccgo.usual();

    @Override
    public Optional<Transcript> build(Workspace workspace) {
      Optional<Transcript> refusal =
          Toolchain.refusal(
              gccgo.compile(
                  workspace.folder(), Workspace.SOURCE_NAME, Workload.OBJECT, List.of("-O0")));
      if (refusal.isEmpty()) {
        Workload.link(gccgo, workspace.binary());
      }
      return refusal;
    }

    @Override
    public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
      Exit exit =
          org.goconform.toolchains.process.Command.of(
                  List.of("bash", "-c", "qemu-sh4 \"$0\" 2>&1", workspace.binary().toString()))
              .run();
      return List.of(
          new Transcript(exit.stdout(), exit.succeeded() ? Ending.RETURNED : Ending.CRASHED, ""));
    }
  }
}
