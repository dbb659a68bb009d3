package org.goconform.guest.compiled;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.guest.images.Addr2line;
import org.goconform.guest.images.Gccgo;
import org.goconform.guest.images.Linker;
import org.goconform.guest.images.RuntimeArchive;
import org.goconform.guest.inspect.RuntimeCoverage;
import org.goconform.guest.machine.Crash;
import org.goconform.guest.machine.Extension;
import org.goconform.sh4.Image;
import org.goconform.spec.CannotRun;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Marker;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Scratch;
import org.jspecify.annotations.Nullable;

/** Compiles a Go file, links it with a runtime, and runs it on a board of its own. */
final class Sh4Toolchain implements Toolchain {
  private static final String OBJECT = "conform.o";

  private static final Pattern COLLECT = Pattern.compile("(?m)^\\h*//goconform:collect\\h*$");

  private static final String PROBE =
      """
      package main

      var half = 0.5

      func attempt() {
      \tdefer func() { println(recover() != nil) }()
      \tpanic("on purpose")
      }

      func main() {
      \tvar boxed interface{} = half
      \tprintln("started", boxed != nil)
      \tattempt()
      }
      """;

  private final Gccgo gccgo;
  private final List<String> flags;
  private final String runtime;
  private final Linker linker;
  private final Addr2line lines;
  private volatile @Nullable RuntimeCoverage coverage;

  Sh4Toolchain(Gccgo gccgo, List<String> flags, RuntimeArchive runtime) {
    this.gccgo = gccgo;
    // board.ld tells the wrappers that recover looks through by the names of their sections.
    this.flags = Stream.concat(Stream.of("-ffunction-sections"), flags.stream()).toList();
    this.runtime = runtime.name();
    linker = new Linker(runtime, Optional.of(gccgo));
    lines = new Addr2line(Optional.of(gccgo));
  }

  /** Records from now on which of the runtime's instructions run. */
  synchronized RuntimeCoverage cover() {
    if (coverage == null) {
      coverage = new RuntimeCoverage(linker::linkWhole);
    }
    return coverage;
  }

  /** The same builds, with another way to run them. */
  Toolchain running(Function<Execution, List<Transcript>> run) {
    return new Toolchain() {
      @Override
      public Optional<Transcript> build(Workspace workspace) {
        return Sh4Toolchain.this.build(workspace);
      }

      @Override
      public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
        return run.apply(new Execution(lines.load(read(workspace.binary())), seed));
      }
    };
  }

  /**
   * Runs a small program, to see whether the runtime can recover from a panic.
   *
   * @throws CannotRun if not even its first line is printed
   */
  boolean probeRecover() {
    try (Scratch scratch = Scratch.create()) {
      Workspace workspace = new Workspace(scratch.folder());
      Scratch.write(workspace.source(), PROBE.getBytes(StandardCharsets.UTF_8));
      Optional<Transcript> refusal = compileAndLink(workspace);
      if (refusal.isPresent()) {
        throw new CannotRun(gccgo.binary() + " cannot build a program: " + refusal.get().detail());
      }
      linker.checkFloatAbi(read(workspace.binary()));
      Transcript probe = run(workspace, 0, Markers.NONE).get(0);
      if (!probe.output().startsWith("started")) {
        throw new CannotRun("a program does not start with " + runtime + ": " + probe.detail());
      }
      return probe.ending() == Ending.RETURNED && probe.output().endsWith("\ntrue\n");
    }
  }

  /** The directives to try besides {@code collect}. A runtime need not count its allocations. */
  Set<Capability> directives() {
    try (Scratch scratch = Scratch.create()) {
      return linker.lacking(scratch.folder(), List.of("runtime_heap_counters")).isEmpty()
          ? Set.of(Capability.LAYOUT, Capability.BUCKETS, Capability.HEAP)
          : Set.of(Capability.LAYOUT, Capability.BUCKETS);
    }
  }

  /** Why each feature that gccgo's release has cannot be had here. */
  Map<Feature, String> withheld() {
    List<String> optional =
        Stream.of(Extension.values()).flatMap(it -> it.symbols().stream()).toList();
    Map<Feature, String> reasons;
    try (Scratch scratch = Scratch.create()) {
      reasons = Extension.withheld(linker.lacking(scratch.folder(), optional)::contains);
    }
    reasons.put(Feature.GENERICS, "gccgo has none");
    for (Feature feature : Feature.values()) {
      if (feature != Feature.UNSAFE && feature.importPath().isPresent()) {
        reasons.put(feature, "the board has no standard library");
      }
    }
    return reasons;
  }

  @Override
  public Optional<Transcript> build(Workspace workspace) {
    String source = new String(read(workspace.source()), StandardCharsets.UTF_8);
    Scratch.write(workspace.source(), withCollections(source).getBytes(StandardCharsets.UTF_8));
    return compileAndLink(workspace)
        .or(
            () ->
                source.contains(Marker.PREFIX) ? Optional.empty() : lackingEntryPoints(workspace));
  }

  /**
   * Makes each directive a call, on the same line so that diagnostics still point at the source.
   */
  private static String withCollections(String source) {
    Matcher directives = COLLECT.matcher(source);
    return directives.find()
        ? directives.replaceAll("goconformCollect()")
            + "\n//extern runtime.GC\nfunc goconformCollect()\n"
        : source;
  }

  /**
   * By hand, a program that names a missing entry point does not link, even if it never calls it. A
   * batch has to link all the same, for the sake of its other members.
   */
  private static Optional<Transcript> lackingEntryPoints(Workspace workspace) {
    Image image = Image.of(read(workspace.binary()));
    List<String> lacking =
        Linker.undefinedIn(read(workspace.folder().resolve(OBJECT))).stream()
            .filter(symbol -> symbol.startsWith("_runtime."))
            .map(symbol -> symbol.substring(1))
            .filter(name -> Crash.isMissing(image.address(name)))
            .sorted()
            .toList();
    if (lacking.isEmpty()) {
      return Optional.empty();
    }
    Halt halt = Extension.lacking(lacking);
    return Optional.of(new Transcript("", halt.ending(), String.valueOf(halt.getMessage())));
  }

  private Optional<Transcript> compileAndLink(Workspace workspace) {
    Path folder = workspace.folder();
    Optional<Transcript> refusal =
        Toolchain.refusal(gccgo.compile(folder, Workspace.SOURCE_NAME, OBJECT, flags));
    if (refusal.isEmpty()) {
      Scratch.write(workspace.binary(), linker.link(folder, OBJECT, "board_start"));
    }
    return refusal;
  }

  @Override
  public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
    byte[] elf = read(workspace.binary());
    Image image = markers.equals(Markers.NONE) ? lines.load(elf) : lines.loadBatch(elf);
    Optional<RuntimeCoverage> counted = Optional.ofNullable(coverage);
    counted.ifPresent(any -> image.cover());
    List<Transcript> readings = new Execution(image, seed).run();
    counted.ifPresent(all -> all.add(image));
    return readings;
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
