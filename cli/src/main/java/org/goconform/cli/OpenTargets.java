package org.goconform.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.goconform.discovery.Targets;
import org.goconform.spec.targets.Target;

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
