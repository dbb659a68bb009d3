package org.goconform.toolchains.batch;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.targets.TargetInfo;

/** The latest builds of one caller, so that a file which is run again is not built again. */
final class Builds implements AutoCloseable {
  private static final int KEPT = 16;

  private final Toolchain toolchain;
  private final TargetInfo target;
  private final Map<GoFile, Build> bySource = new LinkedHashMap<>();

  Builds(Toolchain toolchain, TargetInfo target) {
    this.target = target;
    this.toolchain = toolchain;
  }

  /** The build, which is good until the next call. */
  Build of(GoFile source) {
    if (bySource.size() == KEPT && !bySource.containsKey(source)) {
      Objects.requireNonNull(bySource.remove(bySource.keySet().iterator().next())).close();
    }
    Build build =
        bySource.computeIfAbsent(source, absent -> Build.lowering(toolchain, source, target));
    build.skip(0);
    return build;
  }

  void requireWorkingToolchain() {
    Build.requireWorking(toolchain);
  }

  @Override
  public void close() {
    bySource.values().forEach(Build::close);
  }
}
