package org.goconform.spec.ir;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.Capability;

/** A whole program. */
public final class CheckedProgram {
  private final List<Variable> globals;
  private final List<Stmt> start;
  private final GoVersion since;
  private final Set<Capability> needs;
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>(2);

  public CheckedProgram(
      List<Variable> globals, List<Stmt> start, GoVersion since, Set<Capability> needs) {
    this.globals = globals;
    this.start = start;
    this.since = since;
    this.needs = needs;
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

  /** The oldest release that compiles the source. */
  public GoVersion since() {
    return since;
  }

  /** What a target must offer for {@code recover} and the directives in the source. */
  public Set<Capability> needs() {
    return needs;
  }

  /**
   * Something made from the program once and kept with it, since a program is run several times.
   */
  public <T> T derived(Class<T> kind, Supplier<T> maker) {
    return kind.cast(derived.computeIfAbsent(kind, absent -> maker.get()));
  }
}
