package org.goconform.toolchains;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;

/**
 * Build caches for the {@code go} command, which keeps every package that it compiles for five
 * days: gigabytes for one hunt. Only the first build goes to a lasting cache, and fills it with the
 * runtime, and so does each package of the library that is first imported. The others go to
 * temporary copies, which are thrown away as they fill.
 */
final class BuildCaches implements AutoCloseable {
  private static final int BUILDS_PER_COPY = 40;

  /** The runtime is there from the first build on, and unsafe has no code. */
  private static final Set<String> ALWAYS = Set.of("runtime", "unsafe");

  /** A copy that was made when so many packages were stocked. */
  private record Copy(Scratch scratch, int builds, int packages) {}

  private final Path lasting;
  private final Deque<Copy> idle = new ConcurrentLinkedDeque<>();
  private final Set<String> stocked = ConcurrentHashMap.newKeySet();
  private volatile boolean filled;

  BuildCaches(Path lasting) {
    this.lasting = lasting;
    stocked.addAll(ALWAYS);
  }

  /**
   * Has {@code compiler} put into the lasting cache those of the packages that may not be there.
   */
  void stock(Set<String> packages, BiConsumer<Set<String>, Path> compiler) {
    if (stocked.containsAll(packages)) {
      return;
    }
    synchronized (this) {
      if (!stocked.containsAll(packages)) {
        compiler.accept(packages, lasting);
        stocked.addAll(packages);
      }
    }
  }

  /** Lends a cache to {@code build}. */
  Exit lend(Function<Path, Exit> build) {
    if (!filled) {
      filled = true;
      return build.apply(lasting);
    }
    Copy copy = idle.poll();
    while (copy != null && copy.packages() < stocked.size()) {
      copy.scratch().close();
      copy = idle.poll();
    }
    copy = Objects.requireNonNullElseGet(copy, this::copy);
    try {
      return build.apply(copy.scratch().folder());
    } finally {
      if (copy.builds() < BUILDS_PER_COPY) {
        idle.push(new Copy(copy.scratch(), copy.builds() + 1, copy.packages()));
      } else {
        copy.scratch().close();
      }
    }
  }

  private Copy copy() {
    int packages = stocked.size();
    Scratch scratch = Scratch.create();
    try (Stream<Path> tree = Files.walk(lasting)) {
      for (Path from : tree.skip(1).toList()) {
        copyUnlessGone(from, scratch.folder().resolve(lasting.relativize(from)));
      }
    } catch (IOException | UncheckedIOException e) {
      scratch.close();
      throw new CannotRun("cannot copy Go's build cache " + lasting + ": " + e.getMessage(), e);
    }
    return new Copy(scratch, 1, packages);
  }

  /** Another {@code go} may trim the cache meanwhile, and a missing entry is only built again. */
  private static void copyUnlessGone(Path from, Path to) throws IOException {
    try {
      Files.copy(from, to);
    } catch (NoSuchFileException e) {
      Files.deleteIfExists(to);
    }
  }

  @Override
  public void close() {
    idle.forEach(copy -> copy.scratch().close());
  }
}
