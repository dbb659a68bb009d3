package org.goconform.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.goconform.bench.checkout.Checkout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The memory that Linux sees a hunt take, as it goes on. */
@Command(name = "hunt", description = "Prints the resident memory of a hunt each minute.")
final class HuntBenchmark implements Callable<Integer> {
  @Option(names = "--minutes", description = "How long to hunt (default: 10).")
  int minutes = 10;

  @Override
  public Integer call() throws IOException, InterruptedException {
    String launcher = Checkout.root().resolve("goconform").toString();
    // A build would count as the first minute.
    new ProcessBuilder(launcher, "--version").inheritIO().start().waitFor();
    // A little longer, so that the hunt is still under way at the last look.
    Process hunt =
        new ProcessBuilder(launcher, "check", "--time", (60 * minutes + 5) + "s")
            .redirectOutput(ProcessBuilder.Redirect.INHERIT)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();

    for (int minute = 1; minute <= minutes && !hunt.waitFor(1, TimeUnit.MINUTES); minute++) {
      // The JVM is the launcher's only child.
      Path status =
          Path.of(
              "/proc", Long.toString(hunt.children().findFirst().orElseThrow().pid()), "status");
      for (String line : Files.readAllLines(status)) {
        if (line.startsWith("VmRSS:")) {
          long kilobytes = Long.parseLong(line.replaceAll("\\D", ""));
          System.out.printf("minute %2d: %d MB resident%n", minute, kilobytes / 1024);
        }
      }
    }
    return hunt.waitFor();
  }
}
