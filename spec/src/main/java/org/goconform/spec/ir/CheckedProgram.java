package org.goconform.spec.ir;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.goconform.spec.Feature;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.TargetInfo;

/** A whole program. */
public final class CheckedProgram {
  private final List<Variable> globals;
  private final List<Stmt> start;
  private final Set<Feature> features;
  private final Set<Capability> needs;
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>(2);

  public CheckedProgram(
      List<Variable> globals, List<Stmt> start, Set<Feature> features, Set<Capability> needs) {
    this.globals = globals;
    this.start = start;
    this.features = features;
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
    return features.stream()
        .map(Feature::since)
        .max(Comparator.naturalOrder())
        .orElse(GoVersion.FIRST);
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

  /** Why the target cannot be asked to run the program, if so. */
  public Optional<String> obstacle(TargetInfo target) {
    for (Feature feature : Feature.values()) {
      if (!target.has(feature) && features.contains(feature)) {
        return target.lacking(feature).map("the program "::concat);
      }
    }
    for (Capability need : needs) {
      // Without its collections a program is still the same Go.
      if (need != Capability.COLLECT && !target.can(need)) {
        String name = need.name().toLowerCase(Locale.ROOT);
        return Optional.of("the program needs '" + name + "', which the target lacks");
      }
    }
    return Optional.empty();
  }
}
