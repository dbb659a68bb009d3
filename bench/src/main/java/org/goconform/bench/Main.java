package org.goconform.bench;

import org.goconform.bench.agreement.AgreementRun;
import org.goconform.bench.faults.FaultsRun;
import org.goconform.bench.mutation.MutationRun;
import org.goconform.spec.CannotRun;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** To add a benchmark, write a picocli command and list it here. */
@Command(
    name = "bench/run",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      AgreementRun.class,
      CoreBenchmark.class,
      ExecBenchmark.class,
      FaultsRun.class,
      GoTestsRun.class,
      HuntBenchmark.class,
      JudgeRun.class,
      MutationRun.class,
      ProgramsBenchmark.class,
      ScalingBenchmark.class,
      DreamcastBenchmark.class,
      SeedsRun.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    var commands = new CommandLine(new Main());
    commands.setExecutionExceptionHandler(
        (e, command, parsed) -> {
          if (!(e instanceof CannotRun)) {
            throw e;
          }
          command.getErr().println("bench/run: " + e.getMessage());
          return 2;
        });
    System.exit(commands.execute(arguments));
  }
}
