package org.goconform.cli.drawing;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;

/** Runs the short programs that drawings are made from. */
final class Probe {
  private static final long SEED = 1;

  private Probe() {}

  /** Runs {@code statements} as the body of main, which has to return. */
  static Transcript run(Target target, String statements) {
    Program program =
        Program.parse("drawing.go", "package main\nfunc main() {\n" + statements + "}\n");
    Transcript transcript = target.run(List.of(program), SEED).get(0);
    if (transcript.ending() != Ending.RETURNED) {
      throw new CannotRun(
          "a program for a drawing failed on " + target.info().name() + ": " + transcript.detail());
    }
    return transcript;
  }

  /** The printed numbers, line by line. */
  static List<long[]> numbers(Transcript transcript) {
    return transcript
        .output()
        .lines()
        .map(line -> Stream.of(line.split(" ")).mapToLong(Long::parseLong).toArray())
        .toList();
  }
}
