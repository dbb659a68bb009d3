package org.goconform.bench;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Example;
import org.goconform.spec.targets.Target;
import org.goconform.toolchains.process.Scratch;
import picocli.CommandLine.Command;

/**
 * The three examples that end the chapter on cost, beside the timings that libgodc's book gives.
 */
@Command(
    name = "dreamcast",
    description = "Prints published Dreamcast ratios beside ours, from counted instructions.")
final class DreamcastBenchmark implements Runnable {
  /** Microseconds for the slow and the fast way at each size. */
  private static final double[][] PUBLISHED = {
    {17, 1.3, 92, 0.9, 187, 0.9, 443, 1.2},
    {122, 23, 665, 69, 2725, 161, 8973, 314},
    {35, 24, 76, 41, 178, 76}
  };

  private static final List<String> JOBS = List.of("Find by id", "Build a string", "Append");
  private static final String COUNTER = "board_timer";

  @Override
  public void run() {
    List<Example> examples =
        Catalogue.bundled().chapters().stream()
            .filter(chapter -> chapter.file().contains("cost"))
            .findFirst()
            .orElseThrow()
            .illustrations();
    System.out.println("| Job | Size | Published | Compiled | `sh4` |\n|---|---|---|---|---|");
    try (Target sh4 = Targets.discover(Config.NONE).open("sh4")) {
      for (int job = 0; job < PUBLISHED.length; job++) {
        Example example = examples.get(job);
        List<String> compiled = compiled(example.source()).lines().toList();
        List<String> driven =
            sh4.run(List.of(example.program()), 1).get(0).output().lines().toList();
        for (int i = 0; i < driven.size(); i++) {
          System.out.printf(
              "| %s | %.0f | %.1f | %.1f | %.1f |%n",
              JOBS.get(job),
              numbers(driven.get(i))[0],
              PUBLISHED[job][2 * i] / PUBLISHED[job][2 * i + 1],
              ratio(compiled.get(i)),
              ratio(driven.get(i)));
        }
      }
    }
  }

  /** Compiles the example whole, with each directive turned into a call that the board answers. */
  private static String compiled(String source) {
    String calling =
        source.replace("//goconform:measure ", "")
            + "\n//extern "
            + COUNTER
            + "\nfunc instructions() int\n";
    try (Scratch scratch = Scratch.create()) {
      Workload workload = new Workload(calling.getBytes(StandardCharsets.UTF_8), scratch.folder());
      workload
          .board()
          .hook(workload.board().image().address(COUNTER), board -> (int) board.instructions());
      return workload.onBoard().output();
    }
  }

  private static double ratio(String line) {
    return numbers(line)[1] / numbers(line)[2];
  }

  private static double[] numbers(String line) {
    return Stream.of(line.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }
}
