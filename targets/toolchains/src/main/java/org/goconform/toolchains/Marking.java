package org.goconform.toolchains;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Stress;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Scratch;

/**
 * Keeps the collector of a gc-built program marking. gc compiles each store of a pointer twice, and
 * a short program otherwise takes the path with the write barrier only by luck.
 */
record Marking(Function<Workspace, Command> runner) implements Stress {
  /** The one variable that a program reads without a map, which may be what is broken. */
  private static final String SWITCH = "GOROOT";

  private static final String ON = "goconform-marking";

  /**
   * With one processor the collector gets a quarter of the time, and with no goal for the heap the
   * program does not assist it.
   */
  private static final Map<String, String> ENVIRONMENT =
      Map.of(SWITCH, ON, "GOGC", "off", "GOMAXPROCS", "1");

  /**
   * The first collection starts the workers. The next has so many nil pointers to scan that it
   * outlasts a batch, and they take no memory because nothing writes them.
   */
  private static final String START =
      "runtime.GC(); b := make([]*int, 1<<25);"
          + " go func() { for { runtime.GC(); runtime.KeepAlive(b) } }();"
          + " runtime.Gosched(); runtime.Gosched()";

  /** A package of its own starts before the program's variables, and shares no name with it. */
  private static final String PACKAGE =
      """
      package marking

      import "runtime"

      var On = runtime.GOROOT() == "%s"

      func init() {
      \tif On {
      \t\t%s
      \t}
      }
      """
          .formatted(ON, START);

  private static final String BY_HAND =
      """
      The collector was marking. For that, use GOGC=off GOMAXPROCS=1 go run marking.go FILE, where marking.go is:
      package main; import "runtime"; var _ = func() int {
      %s
      return 0 }()"""
          .formatted(START);

  @Override
  public List<Transcript> run(Workspace workspace, Markers markers) {
    return Console.USUAL.read(runner.apply(workspace).with(ENVIRONMENT).run(), markers);
  }

  @Override
  public String byHand() {
    return BY_HAND;
  }

  /** Go 1.11 ends the collection within a few programs. */
  static boolean worksOn(GoVersion release) {
    return release.minor() >= 14;
  }

  /** Adds what {@link #ENVIRONMENT} switches on to a module's main package. */
  static void addTo(Workspace workspace, String module) {
    Path folder = workspace.folder().resolve("marking");
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new CannotRun("cannot make " + folder + ": " + e.getMessage(), e);
    }
    Scratch.write(folder.resolve("marking.go"), PACKAGE.getBytes(StandardCharsets.UTF_8));
    // A collection that is asked for would wait for the end of the one that is meant to last.
    String use =
        read(workspace.source()).contains("\nvar " + Lowering.MARKING + " bool\n")
            ? "import goconformState \"%s/marking\"\n\nfunc init() { "
                + Lowering.MARKING
                + " = goconformState.On }\n"
            : "import _ \"%s/marking\"\n";
    Scratch.write(
        workspace.folder().resolve("marking.go"),
        ("package main\n\n" + use.formatted(module)).getBytes(StandardCharsets.UTF_8));
  }

  private static String read(Path file) {
    try {
      return Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new CannotRun("cannot read " + file + ": " + e.getMessage(), e);
    }
  }
}
