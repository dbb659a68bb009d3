package org.goconform.bench;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.goconform.bench.checkout.Checkout;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Target;
import org.goconform.toolchains.process.Scratch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How the time grows when a job is ten times as large, from the command line and in a warm JVM. */
@Command(name = "scaling", description = "Times ten times the tries, program length and map size.")
final class ScalingBenchmark implements Runnable {
  private static final List<Integer> TRIES = List.of(9, 90, 900, 9000);
  private static final List<String> RULES = List.of("slice.alias.*", "map.nil.*");

  /** A job is repeated for this long, so that a small one pays its share of the collections too. */
  private static final Duration AT_LEAST = Duration.ofSeconds(2);

  @Option(names = "--target", description = "The target to time (default: sh4).")
  String name = "sh4";

  /** The mean of some runs. */
  private record Time(double milliseconds, double collecting) {}

  private record Runs(Runnable launched, Runnable warm) {}

  @Override
  public void run() {
    launch("--version");
    System.out.printf(
        "%-30s %8s %10s %6s %10s %6s %9s%n",
        "job", "size", "launched", "ratio", "warm", "ratio", "collector");
    try (Target target = Targets.discover(Config.NONE).open(name);
        Scratch scratch = Scratch.create()) {
      measure("tries", TRIES, tries -> checks(target, tries));
      for (Job job : Job.ALL) {
        measure(job.name(), job.sizes(), n -> runs(target, job.source().apply(n), scratch));
      }
    }
  }

  private Runs checks(Target target, int tries) {
    Options options = Options.of(Catalogue.bundled().select(RULES)).withTries(tries);
    return new Runs(
        () ->
            launch(
                "check",
                "--target",
                name,
                "--tries",
                String.valueOf(tries),
                "--rule",
                RULES.get(0),
                "--rule",
                RULES.get(1)),
        () -> new Check(List.of(target), options, Map.of(), Listener.NONE).run());
  }

  private Runs runs(Target target, String source, Scratch scratch) {
    Path file = scratch.folder().resolve("job.go");
    Scratch.write(file, source.getBytes(StandardCharsets.UTF_8));
    return new Runs(
        () -> launch("run", file.toString(), "--target", name), () -> judge(target, source));
  }

  private static void launch(String... arguments) {
    org.goconform.toolchains.process.Command.of(Checkout.root().resolve("goconform"), arguments)
        .within(Duration.ofMinutes(10))
        .output();
  }

  private static void judge(Target target, String source) {
    Program program = Program.parse("job.go", source);
    Judgement judgement =
        Judge.judge(program, target.info(), target.run(List.of(program), 1).get(0));
    if (judgement.kind() != Judgement.Kind.CONFORMS) {
      throw new CannotRun("the program does not conform: " + judgement.explanation());
    }
  }

  private static void measure(String what, List<Integer> sizes, IntFunction<Runs> job) {
    // The compilers get their turn first, or the smaller sizes would look slow.
    for (int size : List.of(sizes.get(2), sizes.get(2), sizes.get(1))) {
      time(job.apply(size).warm());
    }
    double launchedBefore = 0;
    double warmBefore = 0;
    for (int size : sizes) {
      Runs runs = job.apply(size);
      double launched = time(runs.launched()).milliseconds();
      Time warm = time(runs.warm());
      System.out.printf(
          "%-30s %,8d %,7.0f ms %6s %,7.2f ms %6s %8.0f%%%n",
          what,
          size,
          launched,
          ratio(launched, launchedBefore),
          warm.milliseconds(),
          ratio(warm.milliseconds(), warmBefore),
          100 * warm.collecting() / warm.milliseconds());
      launchedBefore = launched;
      warmBefore = warm.milliseconds();
    }
  }

  private static String ratio(double now, double before) {
    return before == 0 ? "" : "%.1f".formatted(now / before);
  }

  private static Time time(Runnable job) {
    long collected = collecting();
    long start = System.nanoTime();
    int runs = 0;
    do {
      job.run();
      runs++;
    } while (System.nanoTime() - start < AT_LEAST.toNanos());
    return new Time(
        (System.nanoTime() - start) / 1e6 / runs, (double) (collecting() - collected) / runs);
  }

  private static long collecting() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
