package org.goconform.toolchains.batch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Scratch;

/** One Go file and what a toolchain made of it. */
public final class Build implements AutoCloseable {
  private final Toolchain toolchain;
  private final String source;
  private final Scratch scratch = Scratch.create();
  private final Workspace workspace = new Workspace(scratch.folder());
  private int skipped;

  Build(Toolchain toolchain, String source) {
    this.toolchain = toolchain;
    this.source = source;
  }

  /** Builds and runs a file exactly as it is written. */
  public static Transcript once(Toolchain toolchain, String source, long seed) {
    try (Build build = new Build(toolchain, source)) {
      Transcript whole = build.refusal().orElseGet(() -> build.run(seed));
      return whole.ending() == Ending.REJECTED
          ? new Transcript("", Ending.REJECTED, Diagnostics.causeFirst(whole.detail()))
          : whole;
    }
  }

  /** Builds the file, and says why if that fails. */
  Optional<Transcript> refusal() {
    Scratch.write(workspace.source(), source.getBytes(StandardCharsets.UTF_8));
    return toolchain.build(workspace);
  }

  Transcript run(long seed) {
    return toolchain.run(workspace, seed);
  }

  /** Tries to make the next run of a {@link Harness} skip its first members. */
  boolean skip(int count) {
    Path binary = workspace.binary();
    try {
      Optional<byte[]> patched = Harness.patch(Files.readAllBytes(binary), skipped, count);
      patched.ifPresent(bytes -> Scratch.write(binary, bytes));
      skipped = count;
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
