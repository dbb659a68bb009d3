package org.goconform.cli;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Targets;

/** The targets of one command, which are closed together. */
record OpenTargets(List<Target> all) implements AutoCloseable {
  static final List<String> DEFAULTS = List.of("reference", "sh4");

  /** Opens each name once, or the defaults if there is none. */
  static OpenTargets of(Targets targets, List<String> names) {
    OpenTargets open = new OpenTargets(new ArrayList<>());
    try {
      (names.isEmpty() ? DEFAULTS : names)
          .stream().map(String::strip).distinct().forEach(name -> open.all.add(targets.open(name)));
    } catch (RuntimeException e) {
      open.close();
      throw e;
    }
    return open;
  }

  @Override
  public void close() {
    all.forEach(Target::close);
  }
}
