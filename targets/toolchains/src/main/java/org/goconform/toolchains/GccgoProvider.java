package org.goconform.toolchains;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Command;

/** {@code gccgo[:BINARY]}: GCC's Go compiler with its own runtime. */
public class GccgoProvider implements TargetProvider {
  /** {@code gccgo-o2[:BINARY]}: the same with the optimiser, which is off otherwise. */
  public static final class Optimising extends GccgoProvider {
    /** For {@link java.util.ServiceLoader}. */
    public Optimising() {}

    @Override
    public String kind() {
      return "gccgo-o2";
    }

    @Override
    public String summary() {
      return "GCC's Go compiler with -O2";
    }

    @Override
    List<String> ownFlags() {
      return List.of("-O2");
    }
  }

  private static final Pattern VERSION = Pattern.compile("\\) (\\d{1,3})\\.\\d+\\.\\d+");

  /** For {@link java.util.ServiceLoader}. */
  public GccgoProvider() {}

  @Override
  public String kind() {
    return "gccgo";
  }

  @Override
  public String usage() {
    return kind() + "[:BINARY]";
  }

  @Override
  public String summary() {
    return "GCC's Go compiler";
  }

  @Override
  public List<String> keys() {
    return Settings.keysAnd("flags");
  }

  @Override
  public Target open(TargetRequest request) {
    Settings settings = new Settings(request);
    Path binary = settings.binary("gccgo", "install it (Debian: apt install gccgo)");
    Command gccgo = Command.of(binary).with(Map.of("LC_ALL", "C")).with(settings.environment());
    String description = gccgo.and(List.of("--version")).output().lines().findFirst().orElse("");
    Matcher version = VERSION.matcher(description);
    if (!version.find()) {
      throw new CannotRun(binary + " is not gccgo: it tells no GCC version");
    }
    Command build = gccgo.and(ownFlags()).and(settings.flags()).within(settings.buildLimit());
    Duration limit = settings.runLimit(10);
    Function<Command, Toolchain> building =
        compiler ->
            new Compiler(
                workspace ->
                    compiler
                        .and(List.of("-o", workspace.binary().toString(), Workspace.SOURCE_NAME))
                        .with(Map.of("TMPDIR", workspace.folder().toString()))
                        .in(workspace.folder())
                        .run(),
                workspace ->
                    Command.of(workspace.binary())
                        .with(settings.environment())
                        .within(limit)
                        .merging(true)
                        .run(),
                Console.USUAL);
    Toolchain toolchain = building.apply(build);
    WordSize word = Probe.word(request.name(), toolchain);
    GoVersion language = language(Integer.parseInt(version.group(1)));
    Detected found =
        new Detected(
            description, language, Set.of(), false, word, Optional.of(language), true, true);
    BatchTarget target = new BatchTarget(settings.info(found, toolchain, 250, 100), toolchain);
    boolean optimises =
        Stream.concat(ownFlags().stream(), settings.flags().stream())
            .anyMatch(flag -> flag.startsWith("-O"));
    return optimises
        ? target.withVariant("-O0", building.apply(build.and(List.of("-O0"))))
        : target;
  }

  /** GCC 8 has Go 1.10, and each release up to GCC 12 moved on by two. It has stayed at 1.18. */
  private static GoVersion language(int gcc) {
    return new GoVersion(Math.max(0, Math.min(18, 2 * gcc - 6)));
  }

  List<String> ownFlags() {
    return List.of();
  }
}
