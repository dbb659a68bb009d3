package org.goconform.toolchains;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.toolchains.process.Command;

/** {@code go[:BINARY]}: any release of the standard toolchain. */
public class GoProvider implements TargetProvider {
  private static final int EMULATED_SLOWDOWN = 4;

  /** {@code go-v3[:BINARY]}: the same, with the instructions of newer x86 processors. */
  public static final class V3 extends GoProvider {
    /** For {@link java.util.ServiceLoader}. */
    public V3() {}

    @Override
    public String kind() {
      return "go-v3";
    }

    @Override
    public String summary() {
      return "The standard Go toolchain with GOAMD64=v3";
    }

    @Override
    public Target open(TargetRequest request) {
      Settings settings = new Settings(request);
      GoCommand go = new GoCommand(settings, Map.of("GOARCH", "amd64", "GOAMD64", "v3"));
      if (!go.description().contains("/v3")) {
        throw new CannotRun(
            "target '" + request.name() + "' needs Go 1.18 or later, and is " + go.description());
      }
      return target(go, settings);
    }
  }

  /** {@code go-stress[:BINARY]}: the same, with the runtime's own checks on. */
  public static final class Stressed extends GoProvider {
    /** For {@link java.util.ServiceLoader}. */
    public Stressed() {}

    @Override
    public String kind() {
      return "go-stress";
    }

    @Override
    public String summary() {
      return "The standard Go toolchain with GOGC=1, clobberfree and checkptr";
    }

    @Override
    public Target open(TargetRequest request) {
      Settings settings = new Settings(request);
      return target(new GoCommand(settings, Map.of(), true), settings);
    }
  }

  /** For {@link java.util.ServiceLoader}. */
  public GoProvider() {}

  @Override
  public String kind() {
    return "go";
  }

  @Override
  public String usage() {
    return kind() + "[:BINARY]";
  }

  @Override
  public String summary() {
    return "The standard Go toolchain; GOARCH picks the architecture";
  }

  @Override
  public List<String> keys() {
    return Settings.keysAnd("flags");
  }

  @Override
  public Target open(TargetRequest request) {
    Settings settings = new Settings(request);
    return target(new GoCommand(settings, Map.of()), settings);
  }

  static Target target(GoCommand go, Settings settings) {
    Optional<Path> emulator = go.emulator();
    Duration limit = settings.runLimit(emulator.isEmpty() ? 10 : 10 * EMULATED_SLOWDOWN);
    return go.target(
        workspace ->
            emulator
                .map(qemu -> Command.of(qemu).and(List.of(workspace.binary().toString())))
                .orElseGet(() -> Command.of(workspace.binary()))
                .within(limit),
        400);
  }
}
