package org.goconform.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.bench.checkout.Checkout;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.TextFile;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code goconform exec} beside QEMU, by the clock on the wall and from a cold start. */
@Command(name = "exec", description = "Times 'goconform exec' beside qemu-sh4, start-up included.")
final class ExecBenchmark implements Callable<Integer> {
  private static final String REPEATED =
      """

      func main() {
      \tfor i := 0; i < %d; i++ {
      \t\trepeatedMain()
      \t}
      }
      """;

  @Parameters(
      paramLabel = "FILE.go",
      description = "Programs without imports (default: bench/workloads/untuned).")
  List<Path> files = List.of();

  @Option(
      names = "--seconds",
      split = ",",
      description = "Each main is repeated until QEMU takes about so long (default: 5,30).")
  List<Double> lengths = List.of(5.0, 30.0);

  @Option(names = "-O", description = "The compiler's level (default: 2).")
  int level = 2;

  @Option(names = "--launcher", description = "Default: the clone's ./goconform.")
  Path launcher = Checkout.root().resolve("goconform");

  private record Timed(String output, double seconds) {}

  @Override
  public Integer call() throws IOException {
    List<Path> chosen = files.isEmpty() ? untuned() : files;
    // The first use builds the jar and the class-data archive.
    run(launcher.toString(), "--version");
    for (double length : lengths) {
      System.out.printf("%-16s %9s %9s %7s%n", "workload", "qemu-sh4", "exec", "ratio");
      double product = 1;
      for (Path file : chosen) {
        try (Scratch trial = Scratch.create();
            Scratch real = Scratch.create()) {
          product *= measure(file, length, trial.folder(), real.folder());
        }
      }
      System.out.printf(
          "At %.1f seconds, with -O%d. Geometric mean: %.2fx%n",
          length, level, Math.pow(product, 1.0 / chosen.size()));
    }
    return 0;
  }

  private static List<Path> untuned() throws IOException {
    try (Stream<Path> all = Files.list(Checkout.root().resolve("bench/workloads/untuned"))) {
      return all.sorted().toList();
    }
  }

  private double measure(Path file, double length, Path trial, Path folder) {
    String source =
        TextFile.read(file).replace("func main()", "//go:noinline\nfunc repeatedMain()");
    double once = run("qemu-sh4", build(source, 2, trial)).seconds() / 2;
    String binary = build(source, Math.max(1, Math.round(length / once)), folder);
    Timed qemu = run("qemu-sh4", binary);
    Timed ours = run(launcher.toString(), "exec", binary);
    if (!ours.output().equals(qemu.output())) {
      throw new CannotRun(file + " prints one thing here and another under QEMU");
    }
    System.out.printf(
        "%-16s %8.1fs %8.1fs %6.2fx%n",
        file.getFileName(), qemu.seconds(), ours.seconds(), qemu.seconds() / ours.seconds());
    return qemu.seconds() / ours.seconds();
  }

  private String build(String source, long times, Path folder) {
    byte[] text = (source + REPEATED.formatted(times)).getBytes(StandardCharsets.UTF_8);
    return Workload.build(text, "-O" + level, folder).toString();
  }

  private static Timed run(String... words) {
    long start = System.nanoTime();
    Exit exit =
        org.goconform.toolchains.process.Command.of(List.of(words))
            .within(Duration.ofMinutes(30))
            .run();
    if (!exit.succeeded()) {
      throw new CannotRun(String.join(" ", words) + " failed: " + exit.complaint());
    }
    return new Timed(exit.stdout(), (System.nanoTime() - start) / 1e9);
  }
}
