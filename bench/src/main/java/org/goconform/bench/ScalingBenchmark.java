package org.goconform.bench;

import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.config.Config;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Targets;
import picocli.CommandLine.Command;

/** How the time on {@code sh4} grows when a job is ten times as large. */
@Command(name = "scaling", description = "Times ten times the tries, program length and map size.")
final class ScalingBenchmark implements Runnable {
  private static final int ROUNDS = 5;

  @Override
  public void run() {
    try (Target sh4 = Targets.discover(Config.NONE).open("sh4")) {
      Options options =
          Options.of(Catalogue.bundled().select(List.of("slice.alias.*", "map.nil.*")));
      compare(
          "tries",
          300,
          n -> new Check(List.of(sh4), options.withTries(n), Map.of(), Listener.NONE).run());
      compare(
          "statements",
          1500,
          n ->
              check(
                  sh4,
                  "var s []int\nm := map[int]int{}\n"
                      + IntStream.range(0, n / 3)
                          .mapToObj(
                              i ->
                                  "s = append(s, "
                                      + i
                                      + ")\nm["
                                      + i
                                      + "] = len(s)\nprintln(len(m), cap(s))\n")
                          .collect(Collectors.joining())));
      for (int entries : List.of(1000, 10_000)) {
        compare(
            "map entries",
            entries,
            n ->
                check(
                    sh4,
                    "m := map[int]int{}\nfor i := 0; i < "
                        + n
                        + "; i++ {\nm[i] = i\n}\nfor k, v := range m {\nprintln(k, v)\n}\n"));
      }
    }
  }

  private static void check(Target target, String body) {
    Program program = Program.parse("scaling.go", "package main\nfunc main() {\n" + body + "}\n");
    Judgement judgement =
        Judge.judge(program, target.info(), target.run(List.of(program), 1).get(0));
    if (judgement.kind() != Judgement.Kind.CONFORMS) {
      throw new CannotRun("the program does not conform: " + judgement.explanation());
    }
  }

  private static void compare(String what, int size, IntConsumer job) {
    double large = fastest(job, 10 * size);
    double small = fastest(job, size);
    System.out.printf(
        "%-12s %,7d in %6.1f ms, %,8d in %7.1f ms: %.1fx%n",
        what, size, small, 10 * size, large, large / small);
  }

  private static double fastest(IntConsumer job, int size) {
    long best = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      job.accept(size);
      best = Math.min(best, System.nanoTime() - start);
    }
    return best / 1e6;
  }
}
