package org.goconform.bench;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.goconform.bench.checkout.Checkout;
import org.goconform.cli.terminal.Console;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Example;
import org.goconform.toolchains.process.Scratch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * The three tables of libgodc's book beside the timing model. The book has no program for them, so
 * there are two of ours: one for this purpose, and the examples that end the chapter on cost.
 */
@Command(
    name = "dreamcast",
    description = "Prints published Dreamcast ratios beside those of 'exec --timed'.")
final class DreamcastBenchmark implements Runnable {
  private static final List<Row> PUBLISHED =
      List.of(
          new Row("Find by id", 100, 17, 1.3),
          new Row("Find by id", 500, 92, 0.9),
          new Row("Find by id", 1000, 187, 0.9),
          new Row("Find by id", 2000, 443, 1.2),
          new Row("Build a string", 50, 122, 23),
          new Row("Build a string", 200, 665, 69),
          new Row("Build a string", 500, 2725, 161),
          new Row("Build a string", 1000, 8973, 314),
          new Row("Append", 50, 35, 24),
          new Row("Append", 100, 76, 41),
          new Row("Append", 200, 178, 76));

  private static final int EXAMPLES = 3;

  @Option(
      names = "--target",
      description = "sh4-gccgo:libgodc.a for a true comparison (default: sh4-gccgo).")
  String target = "sh4-gccgo";

  /** The times are in microseconds. */
  private record Row(String job, int size, double slow, double fast) {}

  @Override
  public void run() {
    List<String> tables = timed(Checkout.root().resolve("bench/workloads/timing/tables.go"));
    List<String> examples = examples();
    System.out.println(
        "| Job | Size | Console | `tables.go` | The chapter's examples |\n|---|---|---|---|---|");
    for (int i = 0; i < PUBLISHED.size(); i++) {
      Row row = PUBLISHED.get(i);
      double ratio = row.slow() / row.fast();
      System.out.printf(
          "| %s | %,d | %.1f | %s | %s |%n",
          row.job(), row.size(), ratio, cell(tables.get(i), ratio), cell(examples.get(i), ratio));
    }
  }

  /** Each directive becomes a reading of the clock. */
  private List<String> examples() {
    List<Example> examples =
        Catalogue.bundled().chapters().stream()
            .filter(chapter -> chapter.file().contains("cost"))
            .findFirst()
            .orElseThrow()
            .illustrations();
    List<String> lines = new ArrayList<>();
    for (Example example : examples.subList(0, EXAMPLES)) {
      String source =
          example.source().replace("//goconform:measure ", "")
              + "\n//extern timer_ns_gettime64\nfunc instructions() int\n";
      try (Scratch scratch = Scratch.create()) {
        Path file = scratch.folder().resolve("example.go");
        Scratch.write(file, source.getBytes(StandardCharsets.UTF_8));
        lines.addAll(timed(file));
      }
    }
    return lines;
  }

  private List<String> timed(Path file) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console =
        new Console(
            new PrintStream(out, true, StandardCharsets.UTF_8),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            false);
    if (org.goconform.cli.Main.run(console, "exec", file.toString(), "--target", target, "--timed")
        != 0) {
      throw new CannotRun(err.toString(StandardCharsets.UTF_8).strip());
    }
    return out.toString(StandardCharsets.UTF_8).lines().toList();
  }

  /** A line has a size and two times. */
  private static String cell(String line, double published) {
    String[] words = line.split(" ", -1);
    double ratio = Double.parseDouble(words[1]) / Double.parseDouble(words[2]);
    return "%.1f (%+.0f%%)".formatted(ratio, 100 * (ratio / published - 1));
  }
}
