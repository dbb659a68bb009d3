package org.goconform.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.discovery.Targets;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;

/**
 * The targets of one command, which are closed together.
 *
 * @param companions by a target's name, the one among them that runs beside it
 * @param lonely by a target's name, why its companion cannot run here
 */
record OpenTargets(List<Target> all, Map<String, Target> companions, Map<String, String> lonely)
    implements AutoCloseable {
  static final List<String> DEFAULTS = List.of("reference", "sh4");

  /** Opens each name once, or the defaults if there is none. */
  static OpenTargets of(Targets targets, List<String> names) {
    OpenTargets open = new OpenTargets(new ArrayList<>(), new HashMap<>(), new HashMap<>());
    try {
      (names.isEmpty() ? DEFAULTS : names)
          .stream().map(String::strip).distinct().forEach(name -> open.all.add(targets.open(name)));
    } catch (RuntimeException e) {
      open.close();
      throw e;
    }
    return open;
  }

  /** The same, and after each its {@link Targets#companion}, where that can run here. */
  static OpenTargets withCompanions(Targets targets, List<String> names) {
    OpenTargets open = of(targets, names);
    try {
      for (Target target : List.copyOf(open.all)) {
        targets
            .companion(target.info().name())
            .ifPresent(name -> open.accompany(targets, target, name));
      }
    } catch (RuntimeException e) {
      open.close();
      throw e;
    }
    return open;
  }

  private void accompany(Targets targets, Target target, String name) {
    Target companion =
        all.stream().filter(each -> each.info().name().equals(name)).findFirst().orElse(null);
    try {
      if (companion == null) {
        companion = targets.open(name);
        all.add(all.indexOf(target) + 1, companion);
      }
      companions.put(target.info().name(), companion);
    } catch (CannotRun e) {
      lonely.put(
          target.info().name(), String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }

  /** Those that are no other's companion. */
  List<Target> principals() {
    return all.stream().filter(each -> !companions.containsValue(each)).toList();
  }

  Optional<Target> companion(Target target) {
    return Optional.ofNullable(companions.get(target.info().name()));
  }

  /** The baseline of each target by its name: the old target, or for a companion the old one's. */
  Map<String, Target> against(OpenTargets old) {
    Target principal = old.all.get(0);
    Map<String, Target> baselines = new HashMap<>();
    for (Target target : all) {
      baselines.put(
          target.info().name(),
          companions.containsValue(target)
              ? old.companion(principal).orElse(principal)
              : principal);
    }
    return baselines;
  }

  @Override
  public void close() {
    all.forEach(Target::close);
  }

  /** The files that targets with these names are made from, as in {@code sh4:libgodc.a}. */
  static List<Path> files(Collection<String> names) {
    return names.stream()
        .filter(name -> name.contains(":"))
        .map(name -> new File(name.split(":", 2)[1].strip()))
        .filter(File::isFile)
        .map(File::toPath)
        .toList();
  }
}
