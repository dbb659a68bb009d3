package org.goconform.toolchains.batch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Scratch;

/** One Go file and what a toolchain made of it. */
public final class Build implements AutoCloseable {
  private final Toolchain toolchain;
  private final Scratch scratch = Scratch.create();
  private final Workspace workspace;
  private final Optional<Transcript> refusal;
  private final Duration time;
  private final boolean calm;
  private int skipped;

  Build(Toolchain toolchain, GoFile file) {
    this(toolchain, file, toolchain::build);
  }

  private Build(
      Toolchain toolchain, GoFile file, Function<Workspace, Optional<Transcript>> builder) {
    this.toolchain = toolchain;
    calm = file.calm();
    workspace = new Workspace(scratch.folder(), file.packages());
    long started = System.nanoTime();
    try {
      Scratch.write(workspace.source(), file.text().getBytes(StandardCharsets.UTF_8));
      refusal = builder.apply(workspace);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
    time = Duration.ofNanos(System.nanoTime() - started);
  }

  /** Builds the file with its directives lowered. A batch may be past the checker's limits. */
  static Build lowering(Toolchain toolchain, GoFile file, TargetInfo target) {
    GoFile lowered;
    try {
      lowered = file.lowered(target);
    } catch (CannotRun e) {
      Transcript notRun = new Transcript("", Ending.NOT_RUN, String.valueOf(e.getMessage()));
      return new Build(toolchain, file, workspace -> Optional.of(notRun));
    }
    return new Build(toolchain, lowered);
  }

  /** Builds and runs a file without imports exactly as it is written. */
  public static Transcript once(Toolchain toolchain, String source, Markers markers) {
    return readings(toolchain, new GoFile(source), markers).get(0);
  }

  /** Builds and runs a file, and gives the ways to read what it did. */
  public static List<Transcript> readings(Toolchain toolchain, GoFile file, Markers markers) {
    try (Build build = new Build(toolchain, file)) {
      return build.run(0, markers);
    }
  }

  /** A full disk or an unplugged board is no program's fault. */
  public static void requireWorking(Toolchain toolchain) {
    Transcript empty = once(toolchain, "package main\n\nfunc main() {}\n", Markers.NONE);
    if (empty.ending() != Ending.RETURNED) {
      throw new CannotRun("the target now fails even on an empty program: " + empty.detail());
    }
  }

  Duration time() {
    return time;
  }

  /** The ways to read one run, or else why the file was not built. */
  List<Transcript> run(long seed, Markers markers) {
    List<Transcript> readings =
        refusal.map(List::of).orElseGet(() -> toolchain.run(workspace, seed, markers));
    Transcript first = readings.get(0);
    return first.ending() == Ending.REJECTED
        ? List.of(new Transcript("", Ending.REJECTED, Diagnostics.causeFirst(first.detail())))
        : readings;
  }

  Optional<Stress> stress() {
    return calm ? Optional.empty() : toolchain.stress();
  }

  List<Transcript> run(Stress stress, Markers markers) {
    return stress.run(workspace, markers);
  }

  /** Tries to make the next run of a {@link Harness} skip its first members. */
  boolean skip(int count) {
    if (count == skipped) {
      return true;
    }
    Path binary = workspace.binary();
    try {
      Optional<byte[]> patched = Harness.patch(Files.readAllBytes(binary), skipped, count);
      patched.ifPresent(bytes -> Scratch.write(binary, bytes));
      skipped = patched.isPresent() ? count : skipped;
      return patched.isPresent();
    } catch (IOException noSingleBinary) {
      return false;
    }
  }

  @Override
  public void close() {
    scratch.close();
  }
}
