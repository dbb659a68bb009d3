package org.goconform.toolchains;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.Program;
import org.goconform.spec.config.Section;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.directives.MapDesign;
import org.goconform.spec.directives.Records;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Build;
import org.goconform.toolchains.batch.GoFile;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;

/**
 * Finds out which directives an implementation can carry out, when a rule or a file first needs
 * one. As with features, a wrong value is a fault for the rules to find.
 */
public final class DirectiveProbe implements TargetInfo.Objections {
  /** The key of a target's table that lists them. */
  static final String KEY = "directives";

  /** The body of a {@code main} for each. */
  private static final Map<Capability, String> PROGRAMS =
      new EnumMap<>(
          Map.of(
              Capability.COLLECT,
              "//goconform:collect",
              Capability.BUCKETS,
              "m := map[int]int{}\nm[1] = 1\n//goconform:buckets m",
              Capability.LAYOUT,
              """
              var x struct{ A, B int32 }
              p, n := &x, 0
              //goconform:measure n = size(x)
              //goconform:measure n = align(x)
              //goconform:measure n = offset(x, 1)
              //goconform:measure n = address(p)
              _, _ = p, n""",
              Capability.HEAP,
              """
              n := 0
              //goconform:measure n = allocations()
              //goconform:measure n = allocations()
              kept = make([]byte, 100)
              //goconform:measure n = allocations()
              //goconform:measure n = live()
              _ = n"""));

  /** Those that a compiled target may have. */
  public static final Set<Capability> ALL = Set.copyOf(PROGRAMS.keySet());

  private final TargetInfo target;
  private final Toolchain toolchain;
  private final Map<Capability, Optional<String>> known = new EnumMap<>(Capability.class);

  private DirectiveProbe(TargetInfo target, Toolchain toolchain) {
    this.target = target;
    this.toolchain = toolchain;
  }

  /** The target with those of the directives that turn out to work. */
  public static TargetInfo adding(Set<Capability> tried, TargetInfo target, Toolchain toolchain) {
    DirectiveProbe probe = new DirectiveProbe(target, toolchain);
    ALL.stream()
        .filter(each -> !tried.contains(each))
        .forEach(each -> probe.known.put(each, Optional.empty()));
    return target.with(tried, probe);
  }

  /** The target with the directives that its table lists, or else those that it {@code found}. */
  static TargetInfo configured(
      Section table, Detected found, TargetInfo target, Toolchain toolchain) {
    DirectiveProbe probe = new DirectiveProbe(target, toolchain);
    List<String> words = PROGRAMS.keySet().stream().map(DirectiveProbe::word).toList();
    Optional<List<String>> listed = table.choices(KEY, words);
    for (Capability each : PROGRAMS.keySet()) {
      if (listed.isPresent() ? !listed.get().contains(word(each)) : !found.triesDirectives()) {
        probe.known.put(
            each,
            Optional.of(
                "its configuration does not list '" + word(each) + "' under '" + KEY + "'"));
      } else if (listed.isPresent()) {
        probe
            .against(each)
            .ifPresent(
                why -> {
                  throw table.error(KEY, "the target cannot have '" + word(each) + "': " + why);
                });
      } else if (found.trusted() && probe.unclaimed(each).isEmpty()) {
        probe.known.put(each, Optional.empty());
      }
    }
    return target.with(ALL, probe);
  }

  private static String word(Capability capability) {
    return capability.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Optional<String> against(Capability capability) {
    if (!ALL.contains(capability)) {
      return Optional.empty();
    }
    synchronized (known) {
      return known.computeIfAbsent(capability, it -> unclaimed(it).or(() -> probe(it)));
    }
  }

  private Optional<String> unclaimed(Capability capability) {
    return capability == Capability.BUCKETS && MapDesign.of(target).isEmpty()
        ? Optional.of("it has no profile that says how its maps are laid out")
        : Optional.empty();
  }

  private Optional<String> probe(Capability capability) {
    if (capability == Capability.COLLECT && !target.has(Feature.RUNTIME)) {
      return Optional.of("it has no package runtime");
    }
    Program program =
        Program.parse(
            Workspace.SOURCE_NAME,
            "package main\n\nvar kept []byte\n\nfunc main() {\n"
                + PROGRAMS.get(capability)
                + "\n}\n");
    TargetInfo supposed = target.with(Set.of(capability), TargetInfo.Objections.NONE);
    Lowering lowering = Lowering.of(program, supposed);
    Transcript run =
        Records.read(
            Build.readings(
                    toolchain, new GoFile(lowering.text(), lowering.packages()), Markers.NONE)
                .get(0),
            supposed);
    if (run.ending() != Ending.RETURNED) {
      Build.requireWorking(toolchain);
      return Optional.of(
          "a first try failed with: " + run.detail().lines().findFirst().orElse("no message"));
    }
    List<Long> values = run.measurements();
    if (capability != Capability.COLLECT && values.size() != 4 && run.maps().isEmpty()) {
      return Optional.of("a first try printed no results");
    }
    return capability == Capability.HEAP
            && !(values.get(0).equals(values.get(1)) && values.get(2) == values.get(1) + 1)
        ? Optional.of("runtime.ReadMemStats does not count the program's allocations alone")
        : Optional.empty();
  }
}
