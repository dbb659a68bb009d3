package org.goconform.spec.ir;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.goconform.spec.syntax.Feature;

/** A whole program. */
public final class CheckedProgram {
  private final List<Variable> globals;
  private final List<Stmt> start;
  private final Set<Feature> features;
  private final Demands demands;
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>(2);

  public CheckedProgram(
      List<Variable> globals, List<Stmt> start, Set<Feature> features, Demands demands) {
    this.globals = globals;
    this.start = start;
    this.features = features;
    this.demands = demands;
  }

  public List<Variable> globals() {
    return globals;
  }

  /**
   * What runs: global initialisers in dependency order, then the calls of each init and of main.
   */
  public List<Stmt> start() {
    return start;
  }

  /** What the source uses that some releases lack. */
  public Set<Feature> features() {
    return features;
  }

  public Demands demands() {
    return demands;
  }

  /**
   * Something made from the program once and kept with it, since a program is run several times.
   */
  public <T> T derived(Class<T> kind, Supplier<T> maker) {
    return kind.cast(derived.computeIfAbsent(kind, absent -> maker.get()));
  }
}
