package org.goconform.toolchains;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.Build;
import org.goconform.toolchains.batch.Harness;
import org.goconform.toolchains.batch.Marker;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Member;
import org.goconform.toolchains.batch.Progress;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Exit;

/**
 * What two small programs show about a configured implementation.
 *
 * @param quiet whether a bare program's output and ending can be told without a harness
 */
record CommandProbe(Console console, WordSize word, boolean quiet) {
  private static final String PANIC =
      """
      var index = 1

      func fail() {
      \tprintln([]int{0}[index])
      }
      """;

  private static final String RECOVERS =
      """
      func try() {
      \tdefer func() { recover() }()
      \tfail()
      }

      func main() {
      \ttry()
      \tprintln("finished")
      }
      """;

  private static final String RETURNS = "func main() {\n\tprintln(\"finished\")\n}\n";

  static CommandProbe run(
      TargetRequest request,
      Function<Workspace, Exit> builder,
      Function<Workspace, Exit> runner,
      boolean recovers) {
    Section table = request.settings();
    Pattern panic = table.text("panic-pattern", CommandProbe::pattern).orElse(Console.USUAL_PANIC);
    List<Member> members =
        List.of(
            new Member("0", "func word() {\n\t" + Probe.PRINT_WORD_SIZE + "\n}\n", "word", false),
            new Member("1", PANIC, "fail", false));
    AtomicReference<Exit> seen = new AtomicReference<>();
    Toolchain watched =
        new Compiler(
            builder, runner.andThen(exit -> seen.updateAndGet(none -> exit)), Console.USUAL);
    Transcript unread =
        Build.once(watched, new Harness(members, false, Markers.PLAIN).source(), Markers.PLAIN);
    Exit exit = seen.get();
    if (exit == null) {
      throw Probe.failed(request.name(), unread);
    }
    boolean toStdout = exit.stdout().contains(Marker.PREFIX);
    Console console =
        new Console(toStdout, (toStdout ? exit.stdout() : exit.stderr()).contains("@\r\n"), panic);
    Transcript first = console.read(exit, Markers.PLAIN).get(0);
    Transcript printed = Progress.of(Markers.PLAIN.in(first.output())).finished().get("0");
    if (printed == null) {
      String said = exit.succeeded() ? "it printed none of the output" : exit.complaint();
      throw Probe.failed(request.name(), new Transcript("", Ending.CRASHED, said));
    }
    WordSize word = Probe.word(request.name(), printed);
    boolean tellsPanics = first.ending() == Ending.PANICKED;
    if (!recovers && !tellsPanics) {
      throw table.error(
          "panic-pattern",
          "cannot tell a panic from a crash; set panic-pattern to what its message starts with. An"
              + " index out of range gave: "
              + Console.brief(exit.complaint()));
    }
    String source = "package main\n\n" + (recovers ? PANIC + "\n" + RECOVERS : RETURNS);
    Transcript second = Build.once(new Compiler(builder, runner, console), source, Markers.NONE);
    if (!second.output().contains("finished\n")) {
      throw recovers
          ? table.error(
              "recover",
              "'" + request.name() + "' did not recover from a panic; set recover = false")
          : Probe.failed(request.name(), second);
    }
    return new CommandProbe(
        console, word, tellsPanics && exit.status() != 0 && second.output().equals("finished\n"));
  }

  private static Pattern pattern(String text) {
    try {
      return Pattern.compile(text, Pattern.MULTILINE);
    } catch (PatternSyntaxException e) {
      throw new CannotRun("not a regular expression: " + e.getDescription(), e);
    }
  }
}
