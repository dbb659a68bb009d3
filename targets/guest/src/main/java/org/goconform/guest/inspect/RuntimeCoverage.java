package org.goconform.guest.inspect;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.goconform.sh4.Coverage;
import org.goconform.sh4.Image;
import org.jspecify.annotations.Nullable;

/**
 * Which instructions of a runtime have run, in any image. An image has only the members of the
 * archive that it needs, so the totals come from one that has them all.
 */
public final class RuntimeCoverage {
  private static final Pattern ENTRY_POINT = Pattern.compile("runtime\\..*|__go_.*");

  private final Supplier<byte[]> whole;
  private @Nullable Image all;
  private final List<Image> running = new ArrayList<>();

  /** By a function's id, the indexes of its words that have run. */
  private final Map<String, BitSet> reached = new HashMap<>();

  /** Takes the way to an ELF file with all of the runtime. */
  public RuntimeCoverage(Supplier<byte[]> whole) {
    this.whole = whole;
  }

  /** Links all of the runtime, unless that has been done. */
  public synchronized Image prepare() {
    if (all == null) {
      all = Image.of(whole.get());
    }
    return all;
  }

  /** Counts all that runs on the boards which are made for an image from now on. */
  public synchronized void follow(Image image) {
    image.cover();
    running.add(image);
  }

  /** Counts what has run of an image since {@link Image#cover}. */
  public synchronized void add(Image image) {
    Coverage coverage = image.cover();
    for (RuntimeFunction function : RuntimeFunction.in(image)) {
      BitSet words = wordsOf(function.id());
      for (int i = 0; i < function.code().size() / 2; i++) {
        if (coverage.reached(function.code().address() + 2 * i)) {
          words.set(i);
        }
      }
    }
  }

  /** Counts what has run of the same runtime on another target. */
  public void addAll(RuntimeCoverage other) {
    Map<String, BitSet> its = other.soFar();
    synchronized (this) {
      its.forEach((id, words) -> wordsOf(id).or(words));
    }
  }

  /** Every function of the runtime. */
  public List<Coverage.Reach> byFunction() {
    Map<String, BitSet> ran = soFar();
    Image image = prepare();
    List<Coverage.Reach> reaches = new ArrayList<>();
    for (RuntimeFunction function : RuntimeFunction.in(image)) {
      BitSet words = ran.getOrDefault(function.id(), new BitSet());
      // What has run is code, even where no branch that can be followed leads to it.
      BitSet code = (BitSet) words.clone();
      image
          .instructions(function.code())
          .forEach(at -> code.set((at - function.code().address()) / 2));
      reaches.add(
          new Coverage.Reach(function.code().name(), words.cardinality(), code.cardinality()));
    }
    return reaches;
  }

  /** The functions that the runtime offers to compiled Go code and that have not run, by name. */
  public List<String> neverCalled() {
    Map<String, BitSet> ran = soFar();
    return RuntimeFunction.in(prepare()).stream()
        .filter(function -> !ran.getOrDefault(function.id(), new BitSet()).get(0))
        .flatMap(function -> function.exported().stream())
        .filter(ENTRY_POINT.asMatchPredicate())
        .sorted()
        .toList();
  }

  private BitSet wordsOf(String id) {
    return reached.computeIfAbsent(id, first -> new BitSet());
  }

  private synchronized Map<String, BitSet> soFar() {
    running.forEach(this::add);
    Map<String, BitSet> copy = new HashMap<>();
    reached.forEach((id, words) -> copy.put(id, (BitSet) words.clone()));
    return copy;
  }
}
