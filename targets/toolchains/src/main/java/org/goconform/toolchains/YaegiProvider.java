package org.goconform.toolchains;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.process.Command;

/** {@code yaegi[:BINARY]}: Traefik's Go interpreter. */
public final class YaegiProvider implements TargetProvider {
  private static final Pattern VERSION = Pattern.compile("v?0\\.(\\d{1,3})\\..*");

  /** For {@link java.util.ServiceLoader}. */
  public YaegiProvider() {}

  @Override
  public String kind() {
    return "yaegi";
  }

  @Override
  public String usage() {
    return "yaegi[:BINARY]";
  }

  @Override
  public String summary() {
    return "Traefik's Go interpreter";
  }

  @Override
  public List<String> keys() {
    return Settings.keysAnd("flags");
  }

  @Override
  public Target open(TargetRequest request) {
    Settings settings = new Settings(request);
    Path binary = settings.binary("yaegi", "install it (Debian: apt install yaegi)");
    Command yaegi = Command.of(binary).with(settings.environment());
    String version = yaegi.and(List.of("version")).output().strip();
    Toolchain toolchain =
        new Yaegi(yaegi.and(List.of("run")).and(settings.flags()).within(settings.runLimit(2)));
    WordSize word = Probe.word(request.name(), toolchain);
    GoVersion language = language(version);
    Detected found =
        new Detected(
            "yaegi " + version,
            language,
            FeatureProbe.newerThan(language),
            false,
            word,
            Optional.empty(),
            true,
            true);
    return new BatchTarget(settings.info(found, toolchain, 32, 200), toolchain);
  }

  /** The release that a series surely has. What came later is probed. */
  private static GoVersion language(String version) {
    Matcher match = VERSION.matcher(version);
    return new GoVersion(match.matches() && Integer.parseInt(match.group(1)) < 14 ? 16 : 18);
  }
}
