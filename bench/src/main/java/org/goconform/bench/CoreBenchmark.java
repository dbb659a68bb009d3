package org.goconform.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.bench.checkout.Checkout;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.TextFile;
import org.goconform.toolchains.process.Scratch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The SH-4 core beside QEMU, on the same binaries. */
@Command(
    name = "core",
    description = "Times the SH-4 core beside qemu-sh4, and compares their output.")
final class CoreBenchmark implements Callable<Integer> {
  private static final double WARM_UP_SECONDS = 3;
  private static final String EMPTY = "package main\nfunc main() {}\n";

  @Parameters(
      paramLabel = "FILE.go",
      description = "Programs without imports (default: bench/workloads).")
  List<Path> files = List.of();

  @Option(
      names = "--rounds",
      description = "Runs of each, of which the fastest counts (default: 10).")
  int rounds = 10;

  @Override
  public Integer call() throws IOException {
    double startUp = qemuStartUp();
    System.out.printf(
        "%-12s %14s %10s %10s %10s %7s%n",
        "workload", "instructions", "first run", "warm", "qemu-sh4", "ratio");
    List<Path> chosen = files.isEmpty() ? bundled() : files;
    double product = 1;
    for (Path file : chosen) {
      try (Scratch scratch = Scratch.create()) {
        product *=
            measure(
                file,
                new Workload(
                    TextFile.read(file).getBytes(StandardCharsets.UTF_8), scratch.folder()),
                startUp);
      }
    }
    System.out.printf(
        "Speeds are in million instructions a second. Geometric mean: %.2fx%n",
        Math.pow(product, 1.0 / chosen.size()));
    return 0;
  }

  private static List<Path> bundled() throws IOException {
    try (Stream<Path> all = Files.list(Checkout.root().resolve("bench/workloads"))) {
      return all.filter(file -> file.toString().endsWith(".go")).sorted().toList();
    }
  }

  private static double qemuStartUp() {
    try (Scratch scratch = Scratch.create()) {
      var empty = new Workload(EMPTY.getBytes(StandardCharsets.UTF_8), scratch.folder());
      return Stream.generate(empty::onQemu)
          .limit(5)
          .mapToDouble(Workload.Run::seconds)
          .min()
          .orElseThrow();
    }
  }

  private double measure(Path file, Workload workload, double startUp) {
    double first = workload.onBoard().seconds();
    // The JVM compiles on other threads meanwhile.
    for (double spent = first; spent < WARM_UP_SECONDS; ) {
      spent += workload.onBoard().seconds();
    }
    double ours = first;
    double qemu = Double.MAX_VALUE;
    for (int round = 0; round < Math.max(1, rounds); round++) {
      Workload.Run here = workload.onBoard();
      Workload.Run there = workload.onQemu();
      if (!here.output().equals(there.output())) {
        throw new CannotRun(
            file + " prints\n" + here.output() + "here, but under QEMU\n" + there.output());
      }
      ours = Math.min(ours, here.seconds());
      qemu = Math.min(qemu, there.seconds() - startUp);
    }
    double millions = workload.instructions() / 1e6;
    System.out.printf(
        "%-12s %,14d %,10.0f %,10.0f %,10.0f %6.2fx%n",
        file.getFileName(),
        workload.instructions(),
        millions / first,
        millions / ours,
        millions / qemu,
        qemu / ours);
    return qemu / ours;
  }
}
