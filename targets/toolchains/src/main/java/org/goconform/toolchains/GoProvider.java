package org.goconform.toolchains;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.toolchains.process.Command;

/** {@code go[:BINARY]}: any release of the standard toolchain. */
public final class GoProvider implements TargetProvider {
  /** For {@link java.util.ServiceLoader}. */
  public GoProvider() {}

  @Override
  public String kind() {
    return "go";
  }

  @Override
  public String usage() {
    return "go[:BINARY]";
  }

  @Override
  public String summary() {
    return "The standard Go toolchain; GOARCH=386 picks 32 bits";
  }

  @Override
  public List<String> keys() {
    return Settings.keysAnd("flags");
  }

  @Override
  public Target open(TargetRequest request) {
    Settings settings = new Settings(request);
    Duration limit = settings.runLimit(10);
    return new GoCommand(settings, Map.of())
        .target(workspace -> Command.of(workspace.binary()).within(limit), 400);
  }
}
