package org.goconform.toolchains.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.process.Scratch;

/**
 * Runs files on the reference, with the faults that they ask for. Its binary is the source.
 *
 * <p>It refuses a line with {@code "reject"}, fails to build a file with {@code "confuse"}, or with
 * both {@code "left"} and {@code "right"}, without saying where, and dies on printing {@code
 * crash}, or {@code tired} for the second time in a run.
 */
final class FaultyToolchain implements Toolchain {
  final List<Set<String>> imports = new ArrayList<>();
  int builds;

  /** What a run under stress prints for each "calm", if there are such runs. */
  Optional<String> stressed = Optional.empty();

  boolean foldsConstants;
  boolean diskFull;
  Set<Feature> unbatched = Set.of();
  int mostLines = Integer.MAX_VALUE;
  Ending ending = Ending.CRASHED;

  @Override
  public Optional<Transcript> build(Workspace workspace) {
    builds++;
    imports.add(workspace.packages());
    String source = read(workspace.source());
    Scratch.write(workspace.binary(), source.getBytes(StandardCharsets.UTF_8));
    List<String> lines = source.lines().toList();
    String errors =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains("\"reject\""))
            .mapToObj(i -> "./conform.go:" + (i + 1) + ":2: no good\n")
            .collect(Collectors.joining());
    boolean clash = source.contains("\"left\"") && source.contains("\"right\"");
    String said =
        diskFull || clash || lines.size() > mostLines || source.contains("\"confuse\"")
            ? "internal error"
            : errors;
    return said.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Transcript("", Ending.REJECTED, "conform.go:3: warning: unused thing\n" + said));
  }

  @Override
  public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
    return run(read(foldsConstants ? workspace.source() : workspace.binary()));
  }

  @Override
  public Optional<Stress> stress() {
    return stressed.map(
        word ->
            new Stress() {
              @Override
              public List<Transcript> run(Workspace workspace, Markers markers) {
                return FaultyToolchain.this.run(read(workspace.binary()).replace("calm", word));
              }

              @Override
              public String byHand() {
                return "shake it";
              }
            });
  }

  private List<Transcript> run(String source) {
    Transcript whole = Forecast.of(Program.parse("file", source), WordSize.BITS_64);
    Matcher death = Pattern.compile("(?s)crash\n|(?<=tired\n).*?tired\n").matcher(whole.output());
    return List.of(
        death.find()
            ? new Transcript(whole.output().substring(0, death.end()), ending, "dead")
            : whole);
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean batches(Feature feature) {
    return !unbatched.contains(feature);
  }
}
